import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { ownedColumns, tenancy } from '../company/tenancy';

/** The SMS wallet, in rials. A trigger refuses to change or delete an entry. */
export const walletEntries = pgTable(
  'wallet_entries',
  {
    ...ownedColumns(),
    kind: text().$type<'gift' | 'reserve' | 'refund'>().notNull(),
    amount: bigint({ mode: 'number' }).notNull(),
    /** After this entry. */
    balance: bigint({ mode: 'number' }).notNull(),
    /** No foreign key: an entry outlives the erasure of its message. */
    messageId: integer(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    unique('wallet_entries_once').on(table.messageId, table.kind),
    check('wallet_never_overdrawn', sql`balance >= 0`),
    index().on(table.companyId, table.createdAt),
  ],
);
