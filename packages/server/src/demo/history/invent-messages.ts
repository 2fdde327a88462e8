import { countSmsParts } from '@jazb/core';
import type { MessageFailure } from '@jazb/core/domain';
import type { Random } from '../random';
import type { DemoTeam } from '../seed-team';
import type { Story } from './invent-story';

const failures: MessageFailure[] = ['blocked', 'blocked', 'blocked', 'undelivered', 'badRecipient'];

/** Rows of `messages`, all long settled, so that nothing is ever sent to the made-up numbers. */
export function inventMessages({ as: { hr } }: DemoTeam, story: Story, random: Random): object[] {
  const { firstName, mobile, email } = story.details;
  const { jobTitle } = story;
  const letters = {
    received: ['خوش‌آمد', `رزومه شما برای ${jobTitle} به دست ما رسید.`],
    interviewSet: ['دعوت به مصاحبه', `شما را به مصاحبه برای ${jobTitle} دعوت می‌کنیم.`],
    rejected: [
      'پاسخ به متقاضی',
      `از وقتی که برای ${jobTitle} گذاشتید سپاسگزاریم. این بار امکان همکاری فراهم نشد.`,
    ],
  };
  return story.history.flatMap(({ type, at, actorId }) => {
    if (!(type in letters)) return [];
    const [patternName, words] = letters[type as keyof typeof letters];
    const text = `${firstName} عزیز، ${words}`;
    const isSms = type !== 'rejected' || random.between(1, 3) === 1;
    const failure = isSms && random.between(1, 14) === 1 ? random.pick(failures) : null;
    return {
      resumeId: story.id,
      audience: 'candidate',
      channel: isSms ? 'sms' : 'email',
      recipient: isSms ? mobile : email,
      senderId: actorId,
      senderName: 'نوآوران آبان',
      patternName,
      subject: jobTitle,
      text,
      cost: isSms ? countSmsParts(text) * hr.settings.smsPartPrice : 0,
      status: failure ? 'failed' : isSms ? 'delivered' : 'sent',
      failure,
      createdAt: new Date(at),
      sentAt: failure ? null : new Date(at),
    };
  });
}
