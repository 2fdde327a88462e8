// What receivers are told. They depend on these shapes: add to them, and change nothing.

import { archiveStepId, type StepKind } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { interviews } from '../interviews/tables';
import { jobSteps, jobs } from '../jobs/tables';
import { resumes } from '../resumes/tables';
import { sittings } from '../sittings/tables';

interface StepPayload {
  id: number;
  name: string | null;
  kind: StepKind | 'archive';
}

/** Null once the step has been removed. */
export async function stepPayload({ db }: CompanyScope, id: number): Promise<StepPayload | null> {
  if (id === archiveStepId) return { id, name: null, kind: 'archive' };
  const [step] = await db.select().from(jobSteps).where(eq(jobSteps.id, id));
  return step ? { id, name: step.name, kind: step.kind } : null;
}

/** Null once the resume has been deleted. It leaves out the sensitive details. */
export async function resumePayload(scope: CompanyScope, resumeId: number): Promise<object | null> {
  const { id, candidateId, firstName, lastName, mobile, email, source, receivedAt } = resumes;
  const [row] = await scope.db
    .select({
      resume: { id, candidateId, firstName, lastName, mobile, email, source, receivedAt },
      job: { id: jobs.id, title: jobs.title },
      stepId: resumes.boardStepId,
      rejectReasons: resumes.rejectReasons,
    })
    .from(resumes)
    .innerJoin(jobs, eq(jobs.id, resumes.jobId))
    .where(eq(id, resumeId));
  if (!row) return null;
  const { resume, job, stepId, rejectReasons } = row;
  const url = `${scope.settings.publicUrl}/resumes/detail?resumeId=${resumeId}`;
  return { ...resume, job, step: await stepPayload(scope, stepId), rejectReasons, url };
}

export async function interviewPayload(
  { db }: CompanyScope,
  interviewId: number,
): Promise<object | undefined> {
  const { id, startsAt, endsAt, status, place, meetingUrl, interviewerIds, sequence } = interviews;
  const [interview] = await db
    .select({ id, startsAt, endsAt, status, place, meetingUrl, interviewerIds, sequence })
    .from(interviews)
    .where(eq(id, interviewId));
  return interview;
}

export async function sittingPayload(
  { db }: CompanyScope,
  sittingId: number,
): Promise<object | undefined> {
  const { id, testId, finishedAt, hasTimedOut, percent } = sittings;
  const [sitting] = await db
    .select({ id, testId, finishedAt, hasTimedOut, percent })
    .from(sittings)
    .where(eq(id, sittingId));
  return sitting;
}
