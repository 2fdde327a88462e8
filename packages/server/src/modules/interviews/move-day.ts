import { fromTehranTime, toTehranTime } from '@jazb/core';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/interviews';
import { holidayOn } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, isNull, not } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { findAllOwned } from '../company/owned-records';
import { holidays } from '../holidays/tables';
import { markBoardsChanged } from '../jobs/board-version';
import { type Draft, sendDrafts } from '../messages/message-candidates';
import { resumes } from '../resumes/tables';
import { reviseInterview } from './arrange';
import { lockInterviewers } from './interviewers';
import { jobsInReach, startsIn } from './list-interviews';
import { selectMeetings } from './meetings';
import { interviews, isUpcoming } from './tables';
import { draftForCandidate } from './tell-candidate';

async function closeDay({ db, i18n }: MemberScope, date: string): Promise<void> {
  if (holidayOn(await db.select().from(holidays), date)) return;
  const name = i18n._(msg`Office closed`);
  await db.insert(holidays).values({ name, date, days: 1, isYearly: false });
}

export async function moveInterviewDay(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.moveInterviewDay>,
): Promise<OutputOf<typeof api.moveInterviewDay>> {
  const { fromDay, toDay, exceptIds = [], reason, channel } = input;
  await findAllOwned(scope, interviews, exceptIds);
  if (toDay === fromDay) throw invalid({ toDay: msg`Choose a different day` });
  const isToMove = and(
    isUpcoming,
    startsIn(fromDay, fromDay),
    isNull(resumes.archivedAt),
    not(isAnyOf(interviews.id, exceptIds)),
  );
  const jobIds = await jobsInReach(scope, await selectMeetings(scope, isToMove));
  await markBoardsChanged(scope, jobIds);
  const all = await selectMeetings(scope, isToMove);
  const meetings = all.filter(({ jobId }) => jobIds.includes(jobId));
  await lockInterviewers(
    scope,
    meetings.flatMap(({ interviewerIds }) => interviewerIds),
  );

  const drafts: Draft[] = [];
  const untoldNames: string[] = [];
  for (const before of meetings) {
    const startsAt = fromTehranTime({ ...toTehranTime(before.startsAt), date: toDay });
    if (startsAt <= new Date()) {
      throw invalid({ toDay: msg`On that day, some of these times have already passed` });
    }
    const changes = { startsAt, reason, channel: channel ?? before.channel };
    const meeting = await reviseInterview(scope, before, changes);
    const own = channel ? await draftForCandidate(scope, meeting, 'changed') : [];
    if (!own[0]?.messages.length) untoldNames.push(meeting.candidateName);
    drafts.push(...own);
  }
  // Together, so that a short wallet is refused with the whole amount missing.
  await sendDrafts(scope, drafts, scope.i18n);
  if (input.closesDay) await closeDay(scope, fromDay);

  const ids = meetings.map(({ id }) => id);
  const moved = await selectMeetings(scope, isAnyOf(interviews.id, ids));
  return {
    moved: moved.length,
    outOfReach: all.length - meetings.length,
    clashes: moved.filter(({ hasClash }) => hasClash).length,
    untoldNames,
  };
}
