// `jazb seed`: as many made-up resumes as a large employer has, written in bulk.
import { setImmediate } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { demoSlug } from '../../modules/company/slugs';
import { markBoardsChanged } from '../../modules/jobs/board-version';
import { findPublicCompany } from '../../modules/public-jobs/public-company';
import { rejectReasons } from '../../modules/reject-reasons/tables';
import { candidates } from '../../modules/resumes/tables';
import { inBatches } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { Services } from '../../platform/services';
import { dayInMs } from '../history/invent-story';
import { insertRows } from '../history/save-stories';
import { createRandom } from '../random';
import { loadInBulk, reserveIds } from './bulk-load';
import { type CrowdJob, crowdDays, findTeam, openCrowdJobs } from './crowd-jobs';
import { mobileOf } from './invent-person';
import { type Arrival, type CrowdRows, crowdTables, inventRows, type Setting } from './invent-rows';

const busiestJobResumes = 5000;

/** Oldest first. The first job takes every second one until it is full, and the others the rest. */
async function planArrivals(
  { db, companyId }: CompanyScope,
  [busiest, ...others]: CrowdJob[],
  count: number,
): Promise<Arrival[]> {
  const firstId = await reserveIds(db, 'resumes', count);
  const firstCandidateId = await reserveIds(db, 'candidates', count);
  const known = await db
    .select({ mobile: candidates.mobile })
    .from(candidates)
    .where(eq(candidates.companyId, companyId));
  const taken = new Set(known.map(({ mobile }) => mobile));
  const room = busiestJobResumes - (busiest?.resumeCount ?? 0);
  const span = crowdDays * dayInMs;
  const start = Date.now() - span;
  let [serial, turn] = [firstCandidateId, 0];
  return Array.from({ length: count }, (_, index) => {
    do serial++;
    while (taken.has(mobileOf(serial)));
    const place = index % 2 === 0 && index / 2 < room ? busiest : others[turn++ % others.length];
    return {
      id: firstId + index,
      candidateId: firstCandidateId + index,
      serial,
      receivedAt: start + Math.floor((span * index) / count),
      place: place as CrowdJob,
    };
  });
}

async function saveRows(scope: CompanyScope, batch: CrowdRows[]): Promise<void> {
  for (const table of crowdTables) {
    const rows = batch.flatMap((each) => each[table]);
    if (rows.length > 0) await insertRows(scope, table, rows);
  }
}

/** The database saves one batch while the next is being made. */
async function saveArrivals(scope: CompanyScope, setting: Setting, all: Arrival[]): Promise<void> {
  const invent = async (arrivals: Arrival[]): Promise<CrowdRows[]> => {
    const batch: CrowdRows[] = [];
    for (const arrival of arrivals) {
      if (batch.push(inventRows(setting, arrival)) % 10 === 0) await setImmediate();
    }
    return batch;
  };
  let made: CrowdRows[] = [];
  for (const arrivals of inBatches(all)) {
    [, made] = await Promise.all([saveRows(scope, made), invent(arrivals)]);
  }
  await saveRows(scope, made);
}

export async function seedCrowd({ database }: Services, count: number): Promise<void> {
  const { id: companyId } = await database.asSystem('platform', (scope) =>
    findPublicCompany(scope, demoSlug),
  );
  await database.asCompany(companyId, async (scope) => {
    const { db } = scope;
    const team = await findTeam(scope);
    const places = await openCrowdJobs(team);
    const reasons = await db.select().from(rejectReasons).orderBy(rejectReasons.id);
    await markBoardsChanged(
      scope,
      places.map(({ id }) => id),
    );
    // Only the tables' owner may set their keys aside.
    await db.execute(sql`set local role none`);
    await loadInBulk(db, crowdTables, async () => {
      const arrivals = await planArrivals(scope, places, count);
      const random = createRandom(arrivals[0]?.id ?? 1);
      await saveArrivals(scope, { team, reasons, random }, arrivals);
    });
  });
}
