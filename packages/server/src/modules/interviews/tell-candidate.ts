import type { InterviewPatternType } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import type { ActingScope } from '../../platform/http/caller';
import { type Draft, draftLetters, sendDrafts } from '../messages/message-candidates';
import { candidateEvent, invitation } from './calendar';
import { candidateLetter } from './candidate-letter';
import type { Meeting } from './meetings';

const patternOf = {
  invited: 'interviewSet',
  changed: 'interviewChanged',
  cancelled: 'interviewCancelled',
  reminded: 'interviewReminder',
} as const satisfies Record<string, InterviewPatternType>;

type News = keyof typeof patternOf;

interface Telling {
  /** Where the candidate can change the time. */
  changeUrl?: string;
  /** The language of a member who is waiting, to be refused if the wallet is short. */
  refuseIn?: I18n;
}

/** By the interview's own channel. */
export async function draftForCandidate(
  scope: ActingScope,
  meeting: Meeting,
  news: News,
  changeUrl?: string,
): Promise<Draft[]> {
  const { id, channel, candidateEmail: to } = meeting;
  if (!channel) return [];
  const particulars = { ...meeting, schedulingUrl: changeUrl };
  const envelope = { ...meeting, method: news === 'cancelled' ? 'CANCEL' : 'REQUEST' } as const;
  const isReminder = news === 'reminded';
  return draftLetters(scope, [meeting.resumeId], {
    ...(await candidateLetter(scope, patternOf[news], channel, particulars)),
    senderId: scope.member?.id ?? meeting.organiserId,
    occasion: `interview:${id}:${isReminder ? meeting.startsAt.toISOString() : meeting.sequence}`,
    calendar:
      to && !isReminder
        ? invitation(scope.settings, candidateEvent(meeting), { ...envelope, to })
        : null,
  });
}

export async function tellCandidate(
  scope: ActingScope,
  meeting: Meeting,
  news: News,
  { changeUrl, refuseIn }: Telling = {},
): Promise<void> {
  await sendDrafts(scope, await draftForCandidate(scope, meeting, news, changeUrl), refuseIn);
}
