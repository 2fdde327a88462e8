import { addDays, tehranToday } from '@jazb/core';
import type { Agenda } from '@jazb/core/contract/dashboard';
import { stuckDays, waitingKinds } from '@jazb/core/domain';
import { and, asc, desc, eq, isNull, lte, ne, or, type SQL, sql } from 'drizzle-orm';
import { can, type MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { isInterviewOf } from '../interviews/interviewers';
import { startsIn } from '../interviews/list-interviews';
import { selectMeetings } from '../interviews/meetings';
import { missingScores } from '../interviews/missing-scores';
import { interviews } from '../interviews/tables';
import { inJobsOf, isNotPool } from '../jobs/job-access';
import { jobSteps, jobs } from '../jobs/tables';
import { isIdleFor, standsIn } from '../resumes/resume-progress';
import { resumes } from '../resumes/tables';
import { tasks } from '../tasks/tables';
import { isOwnTask } from '../tasks/task-access';

const shownRows = 5;
const unscoredDays = 14;
const total = sql`count(*) over ()`.mapWith(Number);
const ofResume = {
  resumeId: resumes.id,
  name: sql<string>`${resumes.firstName} || ' ' || ${resumes.lastName}`,
  jobTitle: jobs.title,
};

function listOf<Row extends { total: number }>(rows: Row[]): { total: number; data: Row[] } {
  return { total: rows[0]?.total ?? 0, data: rows };
}

async function scheduledInterviews(
  { db }: MemberScope,
  condition: SQL | undefined,
  limit: number,
): Promise<Presentable<Agenda['interviews']>> {
  const { id, startsAt } = interviews;
  return listOf(
    await db
      .select({ id, startsAt, total, ...ofResume })
      .from(interviews)
      .innerJoin(resumes, eq(resumes.id, interviews.resumeId))
      .innerJoin(jobs, eq(jobs.id, resumes.jobId))
      .where(and(condition, eq(interviews.status, 'scheduled'), isNull(resumes.archivedAt)))
      .orderBy(startsAt, id)
      .limit(limit),
  );
}

function interviewsToday(scope: MemberScope): Promise<Presentable<Agenda['interviews']>> {
  const { member } = scope;
  const today = tehranToday();
  const isMine = or(
    isInterviewOf(member.id),
    and(eq(interviews.organiserId, member.id), inJobsOf(member, resumes.jobId) ?? sql`true`),
  );
  return scheduledInterviews(scope, and(isMine, startsIn(today, today)), shownRows * 2);
}

function upcomingInterviews(scope: MemberScope): Promise<Presentable<Agenda['upcoming']>> {
  const today = tehranToday();
  const isSoon = startsIn(addDays(today, 1), addDays(today, 7));
  return scheduledInterviews(scope, and(isInterviewOf(scope.member.id), isSoon), shownRows);
}

async function unscoredInterviews(scope: MemberScope): Promise<Presentable<Agenda['unscored']>> {
  const { id } = scope.member;
  const today = tehranToday();
  const recent = await selectMeetings(
    scope,
    and(isInterviewOf(id), startsIn(addDays(today, -unscoredDays), today)),
  );
  const owing = await missingScores(scope, recent);
  const owed = recent.filter((meeting) => owing(meeting).includes(id));
  return {
    total: owed.length,
    data: owed.slice(0, shownRows).map((meeting) => ({ ...meeting, name: meeting.candidateName })),
  };
}

async function dueTasks({ db, member }: MemberScope): Promise<Agenda['tasks']> {
  const { id, title, deadline } = tasks;
  const isDue = and(ne(tasks.status, 'done'), lte(deadline, tehranToday()));
  const rows = await db
    .select({
      id,
      title,
      total,
      deadline: sql<string>`${deadline}::text`,
      resumeId: tasks.resumeId,
    })
    .from(tasks)
    .leftJoin(resumes, eq(resumes.id, tasks.resumeId))
    .where(and(eq(tasks.assigneeId, member.id), isOwnTask(member), isDue))
    .orderBy(deadline, id)
    .limit(shownRows);
  return listOf(rows);
}

async function undecided(
  { db, member }: MemberScope,
  condition: SQL | undefined,
  order: SQL,
): Promise<Presentable<Agenda['stuck']>> {
  const { jobId } = resumes;
  const isListed = and(
    inJobsOf(member, jobId),
    isNotPool(jobId),
    standsIn(waitingKinds),
    condition,
  );
  return {
    total: await db.$count(resumes, isListed),
    data: await db
      .select({ ...ofResume, stepName: jobSteps.name, movedAt: resumes.movedAt })
      .from(resumes)
      .innerJoin(jobs, eq(jobs.id, jobId))
      .innerJoin(jobSteps, eq(jobSteps.id, resumes.stepId))
      .where(isListed)
      .orderBy(order, resumes.id)
      .limit(shownRows),
  };
}

export async function getAgenda(scope: MemberScope): Promise<Presentable<Agenda>> {
  const { member } = scope;
  const none = { total: 0, data: [] };
  const seesResumes = can(member, 'resumes.view');
  return {
    interviews: seesResumes ? await interviewsToday(scope) : none,
    upcoming: seesResumes ? await upcomingInterviews(scope) : none,
    unscored: seesResumes ? await unscoredInterviews(scope) : none,
    tasks: await dueTasks(scope),
    assigned: seesResumes
      ? await undecided(scope, eq(resumes.assigneeId, member.id), desc(resumes.movedAt))
      : none,
    // Only someone who can move a resume can do anything about it.
    stuck: can(member, 'resumes.move')
      ? await undecided(scope, isIdleFor(stuckDays), asc(resumes.movedAt))
      : none,
  };
}
