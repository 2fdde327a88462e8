import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/spreadsheets';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { found, invalid } from '../../platform/refusal';
import type { SheetRow } from '../../platform/spreadsheets/workbook';
import { fieldsOf } from './columns/fields';
import { personReader } from './columns/read-person';
import { rowsBelow } from './columns/survey-sheet';
import { isAboutNobody, typedRowOf } from './columns/typed-row';
import { sheetsOf } from './create-import';
import { findImport, type OpenImport, requireNotAdding } from './find-import';
import { type ImportWork, importWork, startWork } from './import-work';
import { judge, mobilesInJob } from './judge-rows';
import { importRows, resumeImports } from './tables';

const batchSize = 250;

async function checkBatch(
  scope: MemberScope,
  record: OpenImport,
  batch: SheetRow[],
  rowOf: Map<string, number>,
): Promise<void> {
  const read = personReader(record, record.questions);
  const rows = batch.map(({ number, cells }) => {
    const typed = { ...typedRowOf(cells, record.fields), ...record.fixes[number] };
    return { number, typed, person: read(typed) };
  });
  const people = rows.map(({ person }) => person);
  const inJob = await mobilesInJob(scope, record.jobId, people);
  const values = rows.flatMap(({ number, typed, person }) => {
    if (isAboutNobody(typed)) return [];
    const verdict = judge(record, person, { inJob, rowOf });
    if (verdict.status === 'ready') rowOf.set(person.details.mobile, number);
    return { importId: record.id, number, typed, ...verdict };
  });
  // A retry after a crash meets the rows that it has already written.
  if (values.length > 0) await scope.db.insert(importRows).values(values).onConflictDoNothing();
}

export const checkRows: ImportWork = importWork(
  'check-import',
  'checking',
  async (step, services) => {
    const { storageKey, sheetIndex, headingRow } = await step(async (_scope, record) => record);
    const sheet = found((await sheetsOf(services, storageKey))[sheetIndex]);
    const rowOf = new Map<string, number>();
    const batch: SheetRow[] = [];
    const flush = (): Promise<void> =>
      step((scope, record) => checkBatch(scope, record, batch.splice(0), rowOf));
    for await (const row of rowsBelow(sheet, headingRow)) {
      if (batch.push(row) === batchSize) await flush();
    }
    await flush();
  },
);

function requireUsable({ columns, questions }: OpenImport, fields: (string | null)[]): void {
  const known = [null, ...fieldsOf(questions).map(({ id }) => id)];
  if (fields.length !== columns.length || !fields.every((field) => known.includes(field))) {
    throw invalid({ fields: msg`These columns are not those of the sheet. Reload the page.` });
  }
  const has = (field: string): boolean => fields.includes(field);
  if (!has('fullName') && !(has('firstName') && has('lastName'))) {
    throw invalid({
      fields: msg`Choose the columns of the first and the last name, or one that has the full name`,
    });
  }
}

export async function checkImport(
  scope: MemberScope,
  { id, dropsInvalid, ...choices }: ParsedInputOf<typeof api.checkImport>,
): Promise<void> {
  const record = await findImport(scope, id, { lock: true });
  requireNotAdding(record);
  requireUsable(record, choices.fields);
  await scope.db.delete(importRows).where(eq(importRows.importId, id));
  await scope.db
    .update(resumeImports)
    .set({ ...choices, dropsInvalid: dropsInvalid ?? false })
    .where(eq(resumeImports.id, id));
  await startWork(scope, record, checkRows);
}
