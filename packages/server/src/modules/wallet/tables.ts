import type { WalletEntryKind } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { invoices } from '../invoices/tables';

/** The SMS wallet, in rials. A trigger refuses to change or delete an entry. */
export const walletEntries = pgTable(
  'wallet_entries',
  {
    ...ownedColumns(),
    kind: text().$type<WalletEntryKind>().notNull(),
    amount: bigint({ mode: 'number' }).notNull(),
    /** After this entry. */
    balance: bigint({ mode: 'number' }).notNull(),
    /** No foreign key: an entry outlives the erasure of its message. */
    messageId: integer(),
    invoiceId: integer(),
    /** Of a publishing fee. No foreign key, for the same reason. */
    publicationId: integer(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    unique('wallet_entries_once').on(table.messageId, table.kind),
    unique('wallet_entries_charged_once').on(table.invoiceId),
    belongsTo(table, 'invoiceId', invoices),
    index('wallet_entries_fees').on(table.publicationId).where(sql`publication_id is not null`),
    check('wallet_never_overdrawn', sql`balance >= 0`),
    index().on(table.companyId, table.createdAt),
  ],
);
