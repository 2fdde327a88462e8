import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/privacy';
import { eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { hourly, type Task } from '../../platform/queue/task';
import { audit, countInAudit } from '../audit-log/audit';
import { companies } from '../company/tables';
import { jobIsActive } from '../jobs/job-is-active';
import { candidates } from '../resumes/tables';
import { erase, eraseUploads } from './erase-candidate';

// What is left waits an hour, so that a first run over years of resumes holds up no other chore.
const erasuresPerRun = 1000;

function isPastRetention(months: number): SQL {
  const since = sql`now() - make_interval(months => ${months})`;
  return sql`candidates.merged_into_id is null and not exists (
    select from resumes
    join jobs on jobs.id = resumes.job_id
    join job_steps on job_steps.id = resumes.step_id
    where resumes.candidate_id = candidates.id and (
      resumes.archived_at is null and (job_steps.kind = 'hired' or not jobs.is_pool and ${jobIsActive})
      or exists (select from resume_history where resume_id = resumes.id and at > ${since})
      or exists (select from notes where resume_id = resumes.id and created_at > ${since})
    )
  )`;
}

export async function getRetention(
  { db }: MemberScope,
  { months: tried }: { months: number | null },
): Promise<OutputOf<typeof api.getRetention>> {
  const { retentionMonths: months } = await one(db.select().from(companies));
  const period = tried ?? months;
  return { months, dueCount: period ? await db.$count(candidates, isPastRetention(period)) : 0 };
}

export async function updateRetention(
  scope: MemberScope,
  { months }: { months: number | null },
): Promise<void> {
  await scope.db.update(companies).set({ retentionMonths: months });
  if (months) await audit(scope, 'retentionSet', { count: months });
  else await audit(scope, 'retentionCleared');
}

export const eraseExpiredCandidates: Task = hourly(
  'erase-expired-candidates',
  async ({ database }) => {
    const keepers = await database.asSystem('queue', ({ db }) =>
      db.select({ id: companies.id }).from(companies).where(isNotNull(companies.retentionMonths)),
    );
    for (const { id: companyId } of keepers) {
      const dueIds = (limit: number, only?: number): Promise<{ id: number }[]> =>
        database.asCompany(companyId, async (scope) => {
          const { retentionMonths: months } = await one(scope.db.select().from(companies));
          if (!months) return [];
          const isDue = sql`${isPastRetention(months)} and ${only ? eq(candidates.id, only) : sql`true`}`;
          return scope.db.select({ id: candidates.id }).from(candidates).where(isDue).limit(limit);
        });
      const mobiles: string[] = [];
      let entryId: number | undefined;
      for (const { id } of await dueIds(erasuresPerRun)) {
        // Asked again: they may have applied, or the period changed, since the run began.
        if (!(await dueIds(1, id))[0]) continue;
        entryId = await database.asCompany(companyId, async (scope) => {
          mobiles.push(...(await erase(scope, id)));
          return countInAudit(scope, 'retentionApplied', entryId);
        });
      }
      if (entryId) await database.asCompany(companyId, (scope) => eraseUploads(scope, mobiles));
    }
  },
);
