import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/spreadsheets';
import { labelText } from '@jazb/core/domain';
import { count, desc, eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findBoard } from '../job-boards/boards';
import { jobs } from '../jobs/tables';
import { fieldsOf } from './columns/fields';
import { findImport, nameJob } from './find-import';
import { importRows, resumeImports } from './tables';

const latestCount = 10;

export async function countsOf(
  { db }: MemberScope,
  importId: number,
): Promise<api.ResumeImport['counts']> {
  const rows = await db
    .select({ status: importRows.status, total: count() })
    .from(importRows)
    .where(eq(importRows.importId, importId))
    .groupBy(importRows.status);
  const counts = { ready: 0, waiting: 0, skipped: 0, added: 0 };
  for (const { status, total } of rows) counts[status] = total;
  return counts;
}

export async function getImport(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Presentable<api.ResumeImport>> {
  const record = await findImport(scope, id);
  const fieldOptions = fieldsOf(record.questions).map(({ label, ...field }) => ({
    ...field,
    text: labelText(label, scope.i18n),
  }));
  const board = record.jobBoardId ? await findBoard(scope, record.jobBoardId) : null;
  return {
    ...record,
    jobBoardName: board?.name ?? null,
    fieldOptions,
    counts: await countsOf(scope, id),
  };
}

export async function listImports(
  scope: MemberScope,
): Promise<Presentable<OutputOf<typeof api.listImports>>> {
  const rows = await scope.db
    .select({ record: resumeImports, job: { id: jobs.id, title: jobs.title, isPool: jobs.isPool } })
    .from(resumeImports)
    .innerJoin(jobs, eq(jobs.id, resumeImports.jobId))
    .where(eq(resumeImports.memberId, scope.member.id))
    .orderBy(desc(resumeImports.id))
    .limit(latestCount);
  const data = [];
  for (const { record, job } of rows) {
    data.push({
      ...record,
      job: nameJob(job, scope.i18n),
      counts: await countsOf(scope, record.id),
    });
  }
  return { data };
}
