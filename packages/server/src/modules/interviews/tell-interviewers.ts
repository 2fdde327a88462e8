import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { inArray } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { ActingScope } from '../../platform/http/caller';
import { listColleagues } from '../members/list-colleagues';
import { users } from '../members/tables';
import { notifyMembers } from '../notifications/notify-members';
import { bareEvent, interviewerEvent, invitation } from './calendar';
import { type Meeting, pathOf } from './meetings';
import { timeInWords } from './times';

/** `erased` names no candidate, and so can outlive them. */
type News = 'invited' | 'changed' | 'cancelled' | 'dropped' | 'erased';

function headline(news: News, meeting: Meeting, i18n: I18n): string {
  const { candidateName: name, jobTitle: title } = meeting;
  const when = timeInWords(meeting.startsAt, i18n);
  const words: Record<News, MessageDescriptor> = {
    invited: msg`You are interviewing ${name} for “${title}” on ${when}`,
    changed: msg`Your interview with ${name} has changed: ${when}`,
    cancelled: msg`Your interview with ${name} on ${when} has been cancelled`,
    dropped: msg`You are no longer interviewing ${name} on ${when}`,
    erased: msg`Your interview on ${when} has been cancelled`,
  };
  return i18n._(words[news]);
}

/** A role may have lost the right to see resumes since the interview was set. */
export async function readersAmong(scope: CompanyScope, ids: number[]): Promise<number[]> {
  return (await listColleagues(scope))
    .filter(({ id, rights }) => ids.includes(id) && rights.includes('resumes.view'))
    .map(({ id }) => id);
}

/** Each gets an invitation of their own. Whoever did it gets only that, for their calendar. */
export async function tellInterviewers(
  scope: ActingScope,
  meeting: Meeting,
  news: News,
  ids: number[] = meeting.interviewerIds,
): Promise<void> {
  if (ids.length === 0) return;
  const { db, settings, member } = scope;
  const isOn = news === 'invited' || news === 'changed';
  const isErased = news === 'erased';
  const event = isErased ? bareEvent(meeting) : interviewerEvent(meeting, settings);
  const reason = news === 'changed' || news === 'cancelled' ? meeting.reason : null;
  const recipients = await db
    .select({ id: users.id, email: users.email })
    .from(users)
    .where(inArray(users.id, await readersAmong(scope, ids)));

  for (const { id, email } of recipients) {
    const envelope = { ...meeting, method: isOn ? 'REQUEST' : 'CANCEL' } as const;
    await notifyMembers(scope, [id], {
      event: 'interviewArranged',
      occasion: `interview:${meeting.id}:${meeting.sequence}`,
      channels: id === member?.id ? ['email'] : undefined,
      subject: (i18n) => headline(news, meeting, i18n),
      text: (i18n) => headline(news, meeting, i18n) + (reason ? ` (${reason})` : ''),
      url: isOn ? pathOf(meeting) : '/task/interview',
      resumeId: isErased ? null : meeting.resumeId,
      calendar: email ? invitation(settings, event, { ...envelope, to: email }) : undefined,
    });
  }
}
