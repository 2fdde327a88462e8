import { addDays, endOfTehranDay, tehranToday } from '@jazb/core';
import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/dashboard';
import { and, type Column, count, gte, type SQL, sql } from 'drizzle-orm';
import { countWhere, one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { inJobsOf, isNotPool } from '../jobs/job-access';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { countByKind } from '../resumes/resume-counts';
import { standsIn } from '../resumes/resume-progress';
import { selectResumeRows } from '../resumes/resume-rows';
import { columnTotals, resumes } from '../resumes/tables';

type Dashboard = OutputOf<typeof api.getDashboard>;

const chartDays = 14;
const awaitingReviewRows = 6;

async function receivedByDay(
  { db }: MemberScope,
  isVisible: SQL | undefined,
): Promise<Dashboard['receivedByDay']> {
  const dayBefore = addDays(tehranToday(), -chartDays);
  const day = sql`(${resumes.receivedAt} at time zone 'Asia/Tehran')::date`;
  const rows = await db
    .select({ day: sql<string>`to_char(${day}, 'YYYY-MM-DD')`, total: count() })
    .from(resumes)
    .where(and(isVisible, gte(resumes.receivedAt, endOfTehranDay(dayBefore))))
    .groupBy(day);
  return Array.from({ length: chartDays }, (_, index) => {
    const date = addDays(dayBefore, index + 1);
    return { date, count: rows.find((row) => row.day === date)?.total ?? 0 };
  });
}

export async function getDashboard(scope: MemberScope): Promise<Presentable<Dashboard>> {
  const { db, member } = scope;
  const isOwn = (jobId: Column): SQL | undefined => and(inJobsOf(member, jobId), isNotPool(jobId));
  const isJobVisible = can(member, 'jobs.view') ? isOwn(jobs.id) : sql`false`;
  const seen = (jobId: Column): SQL | undefined =>
    can(member, 'resumes.view') ? isOwn(jobId) : sql`false`;
  const isVisible = seen(resumes.jobId);
  return {
    ...(await one(
      db
        .select({ jobCount: count(), activeJobCount: countWhere(jobIsActive) })
        .from(jobs)
        .where(isJobVisible),
    )),
    resumeCounts: await countByKind(scope, seen(columnTotals.jobId)),
    receivedByDay: await receivedByDay(scope, isVisible),
    awaitingReview: await selectResumeRows(
      scope,
      and(isVisible, standsIn(['new'])),
      awaitingReviewRows,
    ),
  };
}
