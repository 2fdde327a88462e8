import type { PatternChannel } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ActingScope } from '../../platform/http/caller';
import { type Draft, draftLetters, type Letter, sendDrafts } from '../messages/message-candidates';
import { candidateEvent, invitation } from './calendar';
import type { Meeting } from './meetings';
import { timeInWords } from './times';

type News = 'invited' | 'changed' | 'cancelled' | 'reminded';

interface Telling {
  /** Where the candidate can change the time. */
  changeUrl?: string;
  /** The language of a member who is waiting, to be refused if the wallet is short. */
  refuseIn?: I18n;
}

const i18n = translators[defaultLocale];

/** The words go in as values, so that nothing in a title or an address is read as a variable. */
export function letterOf(
  channel: PatternChannel,
  subject: string,
  lines: (string | null)[],
): Letter {
  const text = lines.filter(Boolean).join('\n');
  return { channel, subject: '{subject}', text: '{text}', values: { subject, text } };
}

function linesOf(news: News, meeting: Meeting, changeUrl?: string): (string | null)[] {
  const { companyName: company, jobTitle: title, place, meetingUrl, reason } = meeting;
  const when = timeInWords(meeting.startsAt, i18n);
  const headlines: Record<News, MessageDescriptor> = {
    invited: msg`Hello. Your interview with ${company} for “${title}” is on ${when}.`,
    changed: msg`Hello. Your interview with ${company} has changed. It is now on ${when}.`,
    cancelled: msg`Hello. Your interview with ${company} on ${when} has been cancelled.`,
    reminded: msg`A reminder: your interview with ${company} is on ${when}.`,
  };
  const why = news === 'changed' || news === 'cancelled' ? reason : null;
  const where = [
    place && i18n._(msg`Place: ${place}`),
    meetingUrl && `${i18n._(msg`Online meeting:`)}\n${meetingUrl}`,
    changeUrl ? `${i18n._(msg`To change or cancel it:`)}\n${changeUrl}` : null,
  ];
  return [i18n._(headlines[news]), why, ...(news === 'cancelled' ? [] : where)];
}

/** By the interview's own channel. It names no interviewer, and leaves out their note. */
export async function draftForCandidate(
  scope: ActingScope,
  meeting: Meeting,
  news: News,
  changeUrl?: string,
): Promise<Draft[]> {
  const { id, channel, candidateEmail: to, companyName: name, jobTitle: title } = meeting;
  if (!channel) return [];
  const subject = i18n._(msg`Interview with ${name} for “${title}”`);
  const envelope = { ...meeting, method: news === 'cancelled' ? 'CANCEL' : 'REQUEST' } as const;
  const isReminder = news === 'reminded';
  return draftLetters(scope, [meeting.resumeId], {
    ...letterOf(channel, subject, linesOf(news, meeting, changeUrl)),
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
