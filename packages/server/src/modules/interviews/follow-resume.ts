// What becomes of coming interviews and open links when their resume leaves the cycle.
import { archiveStepId } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, eq, gt } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { subscribe, type Task } from '../../platform/queue/task';
import { conflict } from '../../platform/refusal';
import { markBoardChanged } from '../jobs/board-version';
import { resumeMoved } from '../resumes/events';
import { resumes } from '../resumes/tables';
import { callOff, revokeLinks } from './arrange';
import { interviewErased } from './events';
import { selectMeetings } from './meetings';
import { interviews, isUpcoming, schedulingLinks } from './tables';
import { tellCandidate } from './tell-candidate';
import { tellInterviewers } from './tell-interviewers';
import { dayMs, minuteMs } from './times';

/** Time to undo a rejection before anyone hears of it. */
const graceMs = 5 * minuteMs;

interface Lapse {
  companyId: number;
  interviewId: number;
  archivedAt: string;
}

export const cancelLapsedInterview: Task<Lapse> = {
  name: 'cancel-lapsed-interview',
  lane: 'events',
  run: ({ database }, { companyId, interviewId, archivedAt }) =>
    database.asCompany(companyId, async (scope) => {
      const hasLapsed = and(
        eq(interviews.id, interviewId),
        eq(interviews.status, 'scheduled'),
        eq(resumes.archivedAt, new Date(archivedAt)),
      );
      const [seen] = await selectMeetings(scope, hasLapsed);
      if (!seen) return;
      await markBoardChanged(scope, seen.jobId);
      for (const lapsed of await selectMeetings(scope, hasLapsed)) {
        const meeting = await callOff(scope, lapsed);
        if (meeting.linkId) await revokeLinks(scope, eq(schedulingLinks.id, meeting.linkId));
        await tellCandidate(scope, meeting, 'cancelled');
      }
    }),
};

/** A cancellation waits for a delayed rejection message, but not past the day before. */
export const followArchivedResume = subscribe(
  resumeMoved,
  'follow-archived-resume',
  async ({ database }, { companyId, resumeId, movedAt, answer, isWithdrawal }) => {
    const archived = new Date(movedAt);
    const answeredAt = +archived + (answer?.delayMinutes ?? 0) * minuteMs;
    await database.asCompany(companyId, async (scope) => {
      const coming = await scope.db
        .select()
        .from(interviews)
        .where(and(eq(interviews.resumeId, resumeId), gt(interviews.startsAt, archived)));
      for (const { id: interviewId, startsAt } of coming) {
        const at = Math.max(+archived + graceMs, Math.min(answeredAt, +startsAt - dayMs));
        const lapse = { companyId, interviewId, archivedAt: movedAt };
        await scope.enqueue(cancelLapsedInterview, lapse, isWithdrawal ? null : new Date(at));
      }
    });
  },
  ({ toStepId }) => toStepId === archiveStepId,
);

/** For a change after which nobody could tell the candidate not to come. */
export async function refuseIfExpected({ db }: CompanyScope, resumeId: number): Promise<void> {
  if ((await db.$count(interviews, and(eq(interviews.resumeId, resumeId), isUpcoming))) > 0) {
    throw conflict(msg`This resume has an interview coming. Cancel the interview first.`);
  }
}

/** Clears interviewers' calendars before these resumes are erased with their interviews. */
export async function releaseInterviewers(scope: CompanyScope, resumeIds: number[]): Promise<void> {
  const isDoomed = and(isAnyOf(interviews.resumeId, resumeIds), isUpcoming);
  for (const meeting of await selectMeetings(scope, isDoomed)) {
    const { id, companyId, resumeId, interviewerIds } = meeting;
    const sequence = meeting.sequence + 1;
    await tellInterviewers(scope, { ...meeting, status: 'cancelled', sequence }, 'erased');
    const [startsAt, endsAt] = [meeting.startsAt.toISOString(), meeting.endsAt.toISOString()];
    await scope.emit(interviewErased, {
      companyId,
      resumeId,
      job: { id: meeting.jobId, title: meeting.jobTitle },
      interview: { id, startsAt, endsAt, interviewerIds, sequence },
    });
  }
}
