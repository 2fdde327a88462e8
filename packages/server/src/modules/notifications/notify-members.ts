import type { NoticeChannel } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { and, inArray, isNull } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { Settings } from '../../platform/settings';
import { companies } from '../company/tables';
import { users } from '../members/tables';
import { sendMessage } from '../messages/send-message';
import { notifications } from './tables';

export interface Notice {
  /** Names what happened, so that nobody is told twice. */
  occasion: string;
  channels: NoticeChannel[];
  subject: (i18n: I18n) => string;
  text: (i18n: I18n) => string;
  /** A path in the employer app. */
  url: string;
  /** The resume that it names, with which it is erased. */
  resumeId?: number | null;
}

/** Tells members, and only members: it takes their ids, never an address. */
export async function notifyMembers(
  scope: CompanyScope,
  { publicUrl }: Settings,
  userIds: number[],
  { occasion, channels, subject, text, url, resumeId }: Notice,
): Promise<void> {
  if (userIds.length === 0) return;
  const { db } = scope;
  const members = await db
    .select()
    .from(users)
    .where(and(inArray(users.id, userIds), isNull(users.removedAt)));
  const { name: senderName } = await one(db.select().from(companies));
  const i18n = translators[defaultLocale];

  for (const member of members) {
    for (const channel of channels) {
      const onceKey = `${occasion}:${member.id}:${channel}`;
      if (channel === 'inApp') {
        const texts = { fa: text(translators.fa), en: text(translators.en) };
        await db
          .insert(notifications)
          .values({ userId: member.id, texts, url, onceKey, resumeId })
          .onConflictDoNothing();
        continue;
      }
      const recipient = channel === 'sms' ? member.mobile : member.email;
      const message = {
        senderName,
        onceKey,
        resumeId,
        subject: subject(i18n),
        text: `${text(i18n)}\n${publicUrl}${url}`,
      };
      if (recipient) await sendMessage(scope, { ...message, recipient }, i18n);
    }
  }
}
