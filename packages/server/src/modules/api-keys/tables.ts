import type { GrantableRight } from '@jazb/core/access';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { sessions } from '../auth/tables';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';

/** A key stands on a session of its maker, so signed links and background work treat it as one. */
export const apiKeys = pgTable(
  'api_keys',
  {
    ...ownedColumns(),
    sessionId: integer().notNull().unique(),
    name: text().notNull(),
    rights: text().array().$type<GrantableRight[]>().notNull(),
    digest: text().notNull().unique(),
    ending: text().notNull(),
    usedAt: instant(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'sessionId', sessions).onDelete('cascade')],
);
