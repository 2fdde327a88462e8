import type { GivenScore } from '@jazb/core/contract/scores';
import { index, integer, jsonb, numeric, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { guestLinks } from '../guests/tables';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';
import { scoringCards } from '../scoring-cards/tables';

/** What one member or guest gave one resume on one card. */
export const scores = pgTable(
  'scores',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    cardId: integer().notNull(),
    reviewerId: integer(),
    guestLinkId: integer(),
    items: jsonb().$type<GivenScore['items']>().notNull(),
    total: numeric({ precision: 4, scale: 2, mode: 'number' }).notNull(),
    description: text(),
    at: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'cardId', scoringCards),
    belongsTo(table, 'reviewerId', users),
    belongsTo(table, 'guestLinkId', guestLinks),
    index().on(table.resumeId, table.companyId),
  ],
);
