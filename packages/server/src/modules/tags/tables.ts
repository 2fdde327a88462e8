import type { TagColour } from '@jazb/core/contract/tags';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const tags = pgTable(
  'tags',
  { ...catalogueColumns(), colour: text().$type<TagColour>().notNull() },
  tenancy,
);
