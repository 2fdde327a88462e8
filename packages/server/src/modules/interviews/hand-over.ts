import { tehranToday } from '@jazb/core';
import { and, arrayContains, eq, gte, isNull, type SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { markBoardsChanged } from '../jobs/board-version';
import { reviseInterview } from './arrange';
import { isInterviewOf } from './interviewers';
import { selectMeetings } from './meetings';
import { interviews, isUpcoming, type SchedulingLink, schedulingLinks } from './tables';
import { isWaiting } from './waiting-links';

function isOnOffer(userId: number): SQL | undefined {
  return and(
    arrayContains(schedulingLinks.interviewerIds, [userId]),
    isNull(schedulingLinks.revokedAt),
    gte(schedulingLinks.lastDay, tehranToday()),
  );
}

/** A member's coming interviews, and those that a candidate has yet to pick a time for. */
export async function openInterviewsOf(
  { db }: CompanyScope,
  userId: number,
): Promise<Pick<SchedulingLink, 'resumeId'>[]> {
  const coming = await db
    .select()
    .from(interviews)
    .where(and(isInterviewOf(userId), isUpcoming));
  const offered = await db
    .select()
    .from(schedulingLinks)
    .where(and(isOnOffer(userId), isWaiting));
  return [...coming, ...offered];
}

export async function handOverInterviews(
  scope: MemberScope,
  fromId: number,
  swapped: (ids: number[]) => number[],
): Promise<void> {
  const { db } = scope;
  const isTheirs = and(isInterviewOf(fromId), isUpcoming);
  await markBoardsChanged(
    scope,
    (await selectMeetings(scope, isTheirs)).map(({ jobId }) => jobId),
  );
  for (const meeting of await selectMeetings(scope, isTheirs)) {
    await reviseInterview(scope, meeting, { interviewerIds: swapped(meeting.interviewerIds) });
  }
  for (const link of await db.select().from(schedulingLinks).where(isOnOffer(fromId))) {
    await db
      .update(schedulingLinks)
      .set({ interviewerIds: swapped(link.interviewerIds) })
      .where(eq(schedulingLinks.id, link.id));
  }
}
