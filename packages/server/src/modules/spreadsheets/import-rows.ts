import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/spreadsheets';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { and, eq, gt } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import type { Cell } from '../../platform/spreadsheets/write-xlsx';
import { fieldsOf } from './columns/fields';
import { personReader } from './columns/read-person';
import { requiredFields } from './columns/typed-row';
import { answerCell, cellsOf } from './columns/write-person';
import { findImport, type OpenImport } from './find-import';
import { countsOf } from './read-imports';
import { type ImportRowRecord, importRows } from './tables';

const defaultPageSize = 25;

/** The fields that a row has: the required ones, and those that a column fills. */
export function fieldsInUse({ fields, questions }: OpenImport): string[] {
  return fieldsOf(questions)
    .map(({ id }) => id)
    .filter((id) => id !== 'fullName' && (requiredFields.includes(id) || fields.includes(id)));
}

export function selectRows(
  { db }: CompanyScope,
  importId: number,
  {
    status,
    after = 0,
    limit,
  }: { status: api.ImportRowStatus | null; after?: number; limit: number },
): Promise<ImportRowRecord[]> {
  const hasStatus = status ? eq(importRows.status, status) : undefined;
  return db
    .select()
    .from(importRows)
    .where(and(eq(importRows.importId, importId), hasStatus, gt(importRows.number, after)))
    .orderBy(importRows.number)
    .limit(limit);
}

/** Rows are stored as typed and read again here, so that problems are in the reader's language. */
export function presentRows(
  record: OpenImport,
  rows: ImportRowRecord[],
  i18n: I18n,
): api.ImportRow[] {
  const readPerson = personReader(record, record.questions);
  const fields = fieldsInUse(record);
  return rows.map(({ number, status, sameAsRow, typed }) => {
    const { details, note, problems } = readPerson(typed);
    const cells: Record<string, Cell> = { ...cellsOf(details, i18n), note };
    for (const answer of details.customAnswers) cells[answer.key] = answerCell(answer);
    const values = fields.map((field) => ({
      field,
      typed: typed[field] ?? '',
      read: cells[field] ?? null,
      problem: problems[field]?.describe(i18n) ?? null,
    }));
    return { id: number, status, sameAsRow, values };
  });
}

export async function listImportRows(
  scope: MemberScope,
  { id, status, perPage, cursor }: ParsedInputOf<typeof api.listImportRows>,
): Promise<OutputOf<typeof api.listImportRows>> {
  const record = await findImport(scope, id);
  if (cursor && !/^\d{1,9}$/.test(cursor)) throw invalid({ cursor: msg`This value is not valid` });
  const size = perPage ?? defaultPageSize;
  const rows = await selectRows(scope, id, { status, after: Number(cursor), limit: size + 1 });
  const counts = await countsOf(scope, id);
  return {
    data: presentRows(record, rows.slice(0, size), scope.i18n),
    nextCursor: rows.length > size ? String(rows[size - 1]?.number) : null,
    total: status ? counts[status] : Object.values(counts).reduce((sum, each) => sum + each),
  };
}
