import { getTableColumns } from 'drizzle-orm';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume, submissions } from '../resumes/tables';

/** The `field` of a file that a member added. */
export const attachmentField = 'attachment';

export const files = pgTable(
  'files',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    /** Null for the files of the first application, and for attachments. */
    submissionId: integer(),
    uploaderId: integer(),
    field: text().notNull(),
    name: text().notNull(),
    type: text().notNull(),
    size: integer().notNull(),
    /** Copies of a resume in other jobs share it. */
    storageKey: text().notNull(),
    /** Null for a kind of file that is not read. */
    textStatus: text().$type<'waiting' | 'parsed' | 'no-text' | 'encrypted' | 'corrupt'>(),
    text: text(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'submissionId', submissions),
    belongsTo(table, 'uploaderId', users),
    index().on(table.resumeId, table.companyId),
    index().on(table.storageKey),
  ],
);

const { text: _text, ...lightColumns } = getTableColumns(files);

/** For lists, which have no use for thirty pages of text. */
export const fileColumns = lightColumns;
export type FileRecord = Omit<typeof files.$inferSelect, 'text'>;
