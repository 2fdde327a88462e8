import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { msg } from '@lingui/core/macro';
import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import { keptQuery } from '../../platform/database/kept-query';
import type { Order, Positioned } from '../../platform/database/ordered-paging';
import { isAnyOf, rowsOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { inReach, isNotPool, type Reach, reachOf } from '../jobs/job-access';
import { jobIsActive } from '../jobs/job-is-active';
import { jobSteps, jobs } from '../jobs/tables';
import { cityOf } from '../lookups/places';
import { users } from '../members/tables';
import { visibleScore } from '../scores/visible-score';
import { testScore } from '../sittings/test-score';
import { tags } from '../tags/tables';
import { lastMovedFirst } from './resume-order';
import { resumes } from './tables';

export type Row = Omit<ResumeRow, 'receivedAt' | 'movedAt' | 'interviewAt'> &
  Positioned & { receivedAt: Date; movedAt: Date; interviewAt: Date | null };

function countIn(table: 'submissions' | 'notes' | 'scores' | 'sittings'): SQL<number> {
  return sql`(select count(*) from ${sql.identifier(table)} where resume_id = resumes.id)::integer`;
}

const otherJob = sql`other.job_id`;

const selectRows = keptQuery(
  ['ids', 'memberId', 'testId'],
  (db, { ids, memberId, testId }, { reach, isOfOneTest }: { reach: Reach; isOfOneTest: boolean }) =>
    db
      .select({
        id: resumes.id,
        firstName: resumes.firstName,
        lastName: resumes.lastName,
        mobile: resumes.mobile,
        email: resumes.email,
        cityId: resumes.cityId,
        degreeId: resumes.degreeId,
        birthDate: resumes.birthDate,
        headline: resumes.headline,
        job: { id: jobs.id, title: jobs.title, isActive: jobIsActive, isPool: jobs.isPool },
        stepId: resumes.boardStepId,
        lastStep: { id: jobSteps.id, name: jobSteps.name, kind: jobSteps.kind },
        source: resumes.source,
        tagIds: resumes.tagIds,
        assigneeId: users.id,
        assigneeName: sql<string>`${users.firstName} || ' ' || ${users.lastName}`,
        hasFile: sql<boolean>`exists (select from files where resume_id = resumes.id and field = 'file')`,
        submissionCount: sql<number>`1 + ${countIn('submissions')}`,
        noteCount: countIn('notes'),
        score: visibleScore({ id: memberId }),
        scoreCount: countIn('scores'),
        testCount: countIn('sittings'),
        testScore: testScore(isOfOneTest ? testId : null),
        otherResumeCount: sql<number>`(
        select count(*) from resumes as other
        where other.candidate_id = resumes.candidate_id and other.id <> resumes.id
          and ${isNotPool(otherJob)} and ${inReach(reach, memberId, otherJob) ?? sql`true`}
      )::integer`,
        interviewAt: sql`(
        select min(starts_at) from interviews
        where resume_id = resumes.id and status = 'scheduled' and ends_at > now()
      )`.mapWith(resumes.movedAt),
        rejectReasons: resumes.rejectReasons,
        receivedAt: resumes.receivedAt,
        movedAt: resumes.movedAt,
      })
      .from(resumes)
      .innerJoin(jobs, eq(jobs.id, resumes.jobId))
      .innerJoin(jobSteps, eq(jobSteps.id, resumes.stepId))
      .leftJoin(users, eq(users.id, resumes.assigneeId))
      .where(isAnyOf(resumes.id, ids)),
);

/** The rows of these resumes, in no order. Access is the caller's to check. */
export async function resumeRowsOf(
  { db, i18n, member }: MemberScope,
  ids: number[],
  /** The test whose score they show. Without one, it is the latest in any. */
  testId?: number | null,
): Promise<Omit<Row, 'position'>[]> {
  if (ids.length === 0) return [];
  const rows = await selectRows(
    db,
    { ids, memberId: member.id, testId },
    { reach: reachOf(member), isOfOneTest: Boolean(testId) },
  );

  const tagIds = [...new Set(rows.flatMap((row) => row.tagIds))];
  const usedTags = tagIds[0]
    ? await db.select().from(tags).where(inArray(tags.id, tagIds)).orderBy(tags.id)
    : [];
  return rows.map((row) => ({
    ...row,
    // The pool is enabled only to take applications, and is never a closed job.
    job: row.job.isPool ? { ...row.job, title: i18n._(msg`Talent pool`), isActive: true } : row.job,
    city: cityOf(row.cityId, i18n),
    tags: usedTags.filter(({ id }) => row.tagIds.includes(id)),
    assignee: row.assigneeId ? { id: row.assigneeId, name: row.assigneeName } : null,
  }));
}

/** The rows of every list and board. Access is the caller's condition, which names only `resumes`. */
export async function selectResumeRows(
  scope: MemberScope,
  condition: SQL | undefined,
  limit: number,
  order: Order = lastMovedFirst,
  testId?: number | null,
): Promise<Row[]> {
  const chosen = await rowsOf<Positioned>(
    scope.db,
    sql`select id, ${order.position} as position from resumes where ${condition ?? sql`true`}
      order by ${sql.join(order.orderBy, sql`, `)} limit ${limit}`,
  );
  const ids = chosen.map(({ id }) => id);
  const rowOf = new Map((await resumeRowsOf(scope, ids, testId)).map((row) => [row.id, row]));
  return chosen.flatMap(({ id, position }) => {
    const row = rowOf.get(id);
    return row ? { ...row, position } : [];
  });
}
