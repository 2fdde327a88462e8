import { tehranToday } from '@jazb/core';
import type { ResumeSelection } from '@jazb/core/contract/resume-filter';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { and, desc, type SQL, sql } from 'drizzle-orm';
import { isAnyOf, one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import type { FileReply } from '../../platform/http/route';
import { forbidden } from '../../platform/refusal';
import { type Cell, xlsxReply } from '../../platform/spreadsheets/write-xlsx';
import { audit } from '../audit-log/audit';
import { findOwned } from '../company/owned-records';
import { inJobsOf } from '../jobs/job-access';
import { selectionCondition } from '../resumes/resume-filter';
import { selectResumeRows } from '../resumes/resume-rows';
import { resumes } from '../resumes/tables';
import type { AsMember } from './as-session';
import { cellsOf, dateCell } from './columns/write-person';
import { type ExportedResume, exportColumns } from './export-columns';
import { resumeExports } from './tables';

const resumesPerBatch = 200;
const answersPerBatch = 2000;

function conditionOf(scope: MemberScope, selection: ResumeSelection): Promise<SQL | undefined> {
  if (!can(scope.member, 'resumes.view')) throw forbidden();
  return selectionCondition(scope, selection);
}

export async function saveExport(
  scope: MemberScope,
  selection: ResumeSelection,
): Promise<{ id: number; count: number }> {
  const count = await scope.db.$count(resumes, await conditionOf(scope, selection));
  const { id } = await one(
    scope.db.insert(resumeExports).values({ selection }).returning({ id: resumeExports.id }),
  );
  return { id, count };
}

/** Settles which resumes go, newest first, so that a move during the download loses none. */
async function beginExport(scope: MemberScope, exportId: number): Promise<number[]> {
  const { selection } = await findOwned(scope, resumeExports, exportId);
  const rows = await scope.db
    .select({ id: resumes.id })
    .from(resumes)
    .where(await conditionOf(scope, selection))
    .orderBy(desc(resumes.receivedAt), desc(resumes.id));
  await audit(scope, 'resumesExported', { count: rows.length });
  return rows.map(({ id }) => id);
}

function* batchesOf(ids: number[], size: number): Iterable<number[]> {
  for (let start = 0; start < ids.length; start += size) yield ids.slice(start, start + size);
}

/** The custom questions that these resumes answer, each in its newest wording. */
async function questionsIn(asMember: AsMember, ids: number[]): Promise<Map<string, string>> {
  const questions = new Map<string, string>();
  for (const batch of batchesOf(ids, answersPerBatch)) {
    const asked = await asMember(({ db }) =>
      db
        .select({ key: sql<string>`answer ->> 'key'`, label: sql<string>`answer ->> 'label'` })
        .from(
          sql`${resumes}, jsonb_array_elements(custom_answers) with ordinality as each (answer, place)`,
        )
        .where(and(isAnyOf(resumes.id, batch), sql`answer ->> 'type' <> 'file'`))
        .groupBy(sql`1, 2`)
        .orderBy(sql`max(place), max(received_at) desc`),
    );
    for (const { key, label } of asked) if (!questions.has(key)) questions.set(key, label);
  }
  return questions;
}

async function readBatch(scope: MemberScope, ids: number[]): Promise<ExportedResume[]> {
  const { db, member, i18n } = scope;
  const condition = and(isAnyOf(resumes.id, ids), inJobsOf(member, resumes.jobId));
  const rows = await selectResumeRows(scope, condition, ids.length);
  const records = await db.select().from(resumes).where(condition);
  const rowOf = new Map(rows.map((row) => [row.id, row]));
  const recordOf = new Map(records.map((record) => [record.id, record]));
  return ids.flatMap((id) => {
    const [row, record] = [rowOf.get(id), recordOf.get(id)];
    return row && record
      ? { row, cells: cellsOf(record, i18n), answers: record.customAnswers }
      : [];
  });
}

export async function resumeSheet(
  asMember: AsMember,
  ids: number[],
  i18n: I18n,
): Promise<FileReply> {
  const member = await asMember(async (scope) => scope.member);
  const columns = exportColumns(member, await questionsIn(asMember, ids), i18n);

  async function* rows(): AsyncIterable<Cell[]> {
    for (const batch of batchesOf(ids, resumesPerBatch)) {
      for (const resume of await asMember((scope) => readBatch(scope, batch))) {
        yield columns.map(({ cellOf }) => cellOf(resume));
      }
    }
  }

  const name = i18n._(msg`Resumes`);
  const sheet = { name, locale: toLocale(i18n.locale), columns, rows: rows() };
  return xlsxReply(`${name} ${dateCell(tehranToday())}`, sheet);
}

export async function exportSheet(
  asMember: AsMember,
  exportId: number,
  i18n: I18n,
): Promise<FileReply> {
  return resumeSheet(asMember, await asMember((scope) => beginExport(scope, exportId)), i18n);
}
