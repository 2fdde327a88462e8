import { setImmediate } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Services } from '../../platform/services';
import { audit } from '../audit-log/audit';
import { notes } from '../notes/tables';
import { addResumes } from '../resumes/add-resumes';
import { candidates, resumeHistory, resumes } from '../resumes/tables';
import { resumeSearch } from '../search/tables';
import { personReader } from './columns/read-person';
import { findImport, type OpenImport, requireChecked } from './find-import';
import { selectRows } from './import-rows';
import { type ImportWork, importWork, startWork } from './import-work';
import { mustWait } from './judge-rows';
import { countsOf } from './read-imports';
import { type ImportRowRecord, importRows } from './tables';

const batchSize = 100;
const largeImportRows = 1000;
/** Other companies' imports get a turn this often, and a shutdown waits no longer. */
const turnMs = 3000;

async function mark(
  { db }: MemberScope,
  rows: { id: number }[],
  status: ImportRowRecord['status'],
): Promise<void> {
  if (rows.length === 0) return;
  const ids = rows.map(({ id }) => id);
  await db.update(importRows).set({ status }).where(isAnyOf(importRows.id, ids));
}

/** Resumes and their rows change together, so stopping anywhere doubles nobody. False at the end. */
async function addBatch(scope: MemberScope, record: OpenImport): Promise<boolean> {
  const read = personReader(record, record.questions);
  const ready = await selectRows(scope, record.id, { status: 'ready', limit: batchSize });
  if (ready.length === 0) return false;
  const rows = ready.map(({ id, typed }) => ({ id, ...read(typed) }));
  // The job's questions may have changed since the check.
  const sound = rows.filter((row) => !mustWait(record, row));
  const actorId = scope.member.id;
  const { jobBoardId } = record;
  const origin = jobBoardId
    ? ({ source: 'jobBoard', jobBoardId, isImported: true } as const)
    : ({ source: 'import' } as const);
  const resumeIds = await addResumes(
    scope,
    record.jobId,
    sound.map(({ details }) => ({ details, actorId, ...origin })),
  );

  const newNotes = sound.flatMap(({ note: text }, index) => {
    const resumeId = resumeIds[index];
    return resumeId && text ? { resumeId, text, authorId: actorId } : [];
  });
  if (newNotes.length > 0) await scope.db.insert(notes).values(newNotes);
  const added = sound.filter((_, index) => resumeIds[index]);
  const skipped = sound.filter((row) => !added.includes(row));
  const waiting = rows.filter((row) => !sound.includes(row));
  await mark(scope, added, 'added');
  await mark(scope, skipped, 'skipped');
  await mark(scope, waiting, 'waiting');
  return ready.length === batchSize;
}

/**
 * Until it has counted the new rows, the planner takes the tables for small, and lists crawl.
 * PostgreSQL would count them in a while; PGlite never does.
 */
async function refreshStatistics({ database }: Services): Promise<void> {
  for (const table of [candidates, resumes, resumeHistory, resumeSearch, notes]) {
    await setImmediate();
    await database.asSystem('platform', ({ db }) => db.execute(sql`analyze ${table}`));
  }
}

export const addRows: ImportWork = importWork('run-import', 'adding', async (step, services) => {
  const turnEnd = Date.now() + turnMs;
  while (await step(addBatch)) {
    if (Date.now() > turnEnd) return step((scope, record) => startWork(scope, record, addRows));
  }
  const { added } = await step((scope, { id }) => countsOf(scope, id));
  if (added >= largeImportRows) await refreshStatistics(services);
});

export async function runImport(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const record = await findImport(scope, id, { lock: true });
  // A second press, or a retry after a lost answer.
  if (record.status === 'adding') return;
  requireChecked(record);
  await audit(scope, 'sheetImported', { name: record.fileName, to: record.job.title });
  await startWork(scope, record, addRows);
}
