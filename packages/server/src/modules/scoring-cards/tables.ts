import { boolean, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const scoringCards = pgTable(
  'scoring_cards',
  {
    ...catalogueColumns(),
    description: text(),
    guide: text(),
    isBlind: boolean().notNull().default(false),
    competencies: jsonb().$type<{ competencyId: number; weight: number }[]>().notNull(),
  },
  tenancy,
);
