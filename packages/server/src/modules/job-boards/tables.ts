import type { WaitingReason } from '@jazb/core/contract/board-inbox';
import type {
  ConnectionStatus,
  MailboxFault,
  MailEncryption,
} from '@jazb/core/contract/job-boards';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgPolicy,
  pgTable,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import type { Reading } from '../../platform/reading/reading';
import type { Upload } from '../../platform/storage/uploads';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';

/** The outside job boards: 1, 3 and 4. */
export const jobBoards = pgTable(
  'job_boards',
  {
    id: integer().primaryKey(),
    name: text().notNull(),
    panelUrl: text().notNull(),
    logoKey: text(),
  },
  () => [pgPolicy('anyone_reads', { for: 'select', using: sql`true` })],
);
export type BoardRecord = typeof jobBoards.$inferSelect;

export const boardAccounts = pgTable(
  'job_board_accounts',
  {
    ...ownedColumns(),
    jobBoardId: integer()
      .notNull()
      .references(() => jobBoards.id),
    username: text().notNull(),
    senders: text().array().notNull(),
    isReading: boolean().notNull(),
    host: text(),
    port: integer().notNull(),
    encryption: text().$type<MailEncryption>().notNull(),
    login: text(),
    sealedPassword: text(),
    folder: text().notNull(),
    readFrom: date().notNull(),
    /** Counts the saves, so that a visit made with older settings records nothing. */
    revision: integer().notNull().default(0),
    status: text().$type<ConnectionStatus>().notNull().default('pending'),
    fault: text().$type<MailboxFault>(),
    failingSince: instant(),
    readAt: instant(),
    uidValidity: text(),
    lastUid: bigint({ mode: 'number' }).notNull().default(0),
  },
  (table) => [
    ...tenancy(table),
    unique('job_board_accounts_one_per_board').on(table.companyId, table.jobBoardId),
  ],
);
export type AccountRecord = typeof boardAccounts.$inferSelect;

/** An ad on a board. */
export const jobBindings = pgTable(
  'job_bindings',
  {
    ...ownedColumns(),
    accountId: integer().notNull(),
    jobId: integer(),
    jobTitle: text().notNull(),
    code: text().notNull(),
    url: text(),
    isExpired: boolean().notNull().default(false),
    /** The title and the code, folded. */
    searchText: text().notNull(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'accountId', boardAccounts).onDelete('cascade'),
    belongsTo(table, 'jobId', jobs),
    index().on(table.accountId),
  ],
);
export type AdRecord = typeof jobBindings.$inferSelect;

/** Why a person must look at a mail, whatever becomes of its ad. */
export type MailDoubt = Extract<
  WaitingReason,
  'tooLarge' | 'unreadable' | 'suspectSender' | 'severalPeople'
>;

/** Only mail that waits. Once it is a resume, or is dismissed, its row is gone. */
export const boardMails = pgTable(
  'board_mails',
  {
    ...ownedColumns(),
    accountId: integer().notNull(),
    bindingId: integer(),
    sender: text().notNull(),
    subject: text().notNull(),
    text: text().notNull().default(''),
    doubt: text().$type<MailDoubt>(),
    /** The resume comes first. */
    files: jsonb().$type<Upload[]>().notNull().default([]),
    fileText: text(),
    records: jsonb().$type<Reading['records']>().notNull().default({}),
    firstName: text(),
    lastName: text(),
    mobile: text(),
    email: text(),
    /** The subject and the candidate's details, folded. */
    searchText: text().notNull(),
    receivedAt: instant().notNull(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'accountId', boardAccounts),
    belongsTo(table, 'bindingId', jobBindings),
    index().on(table.companyId, table.receivedAt, table.id),
    index().on(table.bindingId),
  ],
);
export type MailRecord = typeof boardMails.$inferSelect;

/**
 * A digest of each mail that was ever taken. It outlives the mail, the account and the candidate,
 * so that reading the mailbox again brings back nobody who was dismissed or erased.
 */
export const takenMails = pgTable(
  'board_mails_taken',
  { ...ownedColumns(), fingerprint: text().notNull() },
  (table) => [
    ...tenancy(table),
    unique('board_mails_taken_once').on(table.companyId, table.fingerprint),
  ],
);
