import { type NoticeChannel, type NoticeEvent, noticeEvents } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { and, inArray, isNull } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { CalendarPart } from '../../providers/message-provider';
import { users } from '../members/tables';
import { sendMessages } from '../messages/send-message';
import { notifications } from './tables';

export interface Notice {
  event: NoticeEvent;
  /** Names what happened, so that nobody is told twice. */
  occasion: string;
  /** In place of the event's usual ones, for members who have not chosen their own. */
  channels?: NoticeChannel[];
  /** For mail. Without one, the text serves. */
  subject?: (i18n: I18n) => string;
  text: (i18n: I18n) => string;
  /** A path in the employer app. */
  url: string;
  /** The resume that it names, with which it is erased. */
  resumeId?: number | null;
  calendar?: CalendarPart;
}

/** Tells members, and only members: it takes their ids, never an address. */
export async function notifyMembers(
  scope: CompanyScope,
  userIds: number[],
  { event, occasion, channels: usual, text, subject = text, url, resumeId, calendar }: Notice,
): Promise<void> {
  if (userIds.length === 0) return;
  const { db, settings } = scope;
  const members = await db
    .select()
    .from(users)
    .where(and(inArray(users.id, userIds), isNull(users.removedAt)));
  const i18n = translators[defaultLocale];
  const texts = { fa: text(translators.fa), en: text(translators.en) };
  const message = {
    resumeId,
    calendar,
    subject: subject(i18n),
    text: `${text(i18n)}\n${settings.publicUrl}${url}`,
  };

  for (const { id: userId, noticeChoices, mobile, email } of members) {
    const channels: readonly NoticeChannel[] =
      noticeChoices[event] ?? usual ?? noticeEvents[event].channels;
    const onceKeyOf = (channel: NoticeChannel): string => `${occasion}:${userId}:${channel}`;
    if (channels.includes('inApp')) {
      await db
        .insert(notifications)
        .values({ userId, event, texts, url, resumeId, onceKey: onceKeyOf('inApp') })
        .onConflictDoNothing();
    }
    const fallbackEmail = channels.includes('email') ? null : email;
    const outgoing = channels.flatMap((channel) => {
      const recipient = { inApp: null, sms: mobile, email }[channel];
      return recipient ? { ...message, recipient, fallbackEmail, onceKey: onceKeyOf(channel) } : [];
    });
    await sendMessages(scope, 'user', outgoing);
  }
}
