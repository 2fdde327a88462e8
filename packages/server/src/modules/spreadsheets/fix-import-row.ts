import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/spreadsheets';
import { msg } from '@lingui/core/macro';
import { and, eq, inArray } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, found, invalid } from '../../platform/refusal';
import type { TypedRow } from './columns/fields';
import { personReader } from './columns/read-person';
import { findImport, requireChecked } from './find-import';
import { fieldsInUse } from './import-rows';
import { judge, mobilesInJob, mustWait } from './judge-rows';
import { importRows, resumeImports } from './tables';

export async function fixImportRow(
  scope: MemberScope,
  { id, row: number, values }: ParsedInputOf<typeof api.fixImportRow>,
): Promise<{ status: api.ImportRowStatus }> {
  const { db } = scope;
  const record = await findImport(scope, id, { lock: true });
  requireChecked(record);
  const isTheRow = and(eq(importRows.importId, id), eq(importRows.number, number));
  const row = found((await db.select().from(importRows).where(isTheRow))[0]);
  if (row.status === 'added')
    throw conflict(msg`This row has been added. Edit its resume instead.`);

  const fix: TypedRow = {};
  for (const { field, typed } of values) {
    if (!fieldsInUse(record).includes(field)) throw invalid({ values: msg`No option exists` });
    if ((typed ?? '') !== (row.typed[field] ?? '')) fix[field] = typed ?? '';
  }
  const typed = { ...row.typed, ...fix };
  const person = personReader(record, record.questions)(typed);
  if (mustWait(record, person)) throw invalid(person.problems);

  const { mobile } = person.details;
  const holders = await db
    .select({ number: importRows.number })
    .from(importRows)
    .where(
      and(
        eq(importRows.importId, id),
        eq(importRows.mobile, mobile),
        inArray(importRows.status, ['ready', 'added']),
      ),
    );
  const others = holders.filter((holder) => holder.number !== number);
  const verdict = judge(record, person, {
    inJob: await mobilesInJob(scope, record.jobId, [person]),
    rowOf: new Map(others.map((other) => [mobile, other.number])),
  });
  await db
    .update(importRows)
    .set({ typed, ...verdict })
    .where(isTheRow);
  const fixes = { ...record.fixes, [number]: { ...record.fixes[number], ...fix } };
  await db.update(resumeImports).set({ fixes }).where(eq(resumeImports.id, id));
  return verdict;
}
