// Messages that look as if they had gone out. None does: the candidates' numbers are made up.
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { listEntries, saveEntry } from '../modules/catalogues/entries';
import { letterOf } from '../modules/message-patterns/find-letter';
import { messagePatterns } from '../modules/message-patterns/tables';
import { messageCandidates } from '../modules/messages/message-candidates';
import { sendMessages } from '../modules/messages/send-message';
import { failMessage } from '../modules/messages/settle-message';
import { messages } from '../modules/messages/tables';
import { resumes } from '../modules/resumes/tables';
import { isAnyOf } from '../platform/database/queries';
import { resumesAt } from './seed-review';
import type { DemoTeam } from './seed-team';

const welcome = {
  name: 'خوش‌آمد',
  type: 'welcome',
  channel: 'sms',
  subject: null,
  text: '{firstName} عزیز، رزومه شما برای {jobTitle} به {companyName} رسید. پیگیری:\n{statusLink}',
} as const;

const documents = {
  name: 'درخواست مدارک',
  type: 'general',
  channel: 'email',
  subject: 'مدارک لازم برای همکاری با {companyName}',
  text: '{firstName} {lastName} گرامی، سلام\n\nبرای ادامه فرایند جذب {jobTitle}، لطفاً تصویر مدرک تحصیلی و سابقه بیمه خود را در پاسخ همین ایمیل بفرستید.\n\nبا سپاس\nمنابع انسانی {companyName}',
} as const;

const interviewInvitation = {
  name: 'دعوت به مصاحبه',
  type: 'interviewSet',
  channel: 'both',
  subject: null,
  text: '{firstName} عزیز، {interviewTime} برای گفت‌وگو درباره {jobTitle} در {companyName} منتظر شما هستیم.',
} as const;

const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

export async function seedMessages({ as: { hr } }: DemoTeam): Promise<void> {
  const scope = { ...hr, enqueue: async () => {} };
  const { db } = scope;
  const [rejection] = await listEntries(scope, messagePatterns);
  for (const pattern of [welcome, interviewInvitation, documents])
    await saveEntry(scope, messagePatterns, pattern);

  const welcomed = idsOf([...(await resumesAt(hr, 'new')), ...(await resumesAt(hr, 'offer'))]);
  await messageCandidates(scope, welcomed, { ...welcome, patternName: welcome.name });
  const byHand = { senderId: hr.member.id };
  await messageCandidates(scope, idsOf(await resumesAt(hr, 'offer')), {
    ...documents,
    ...byHand,
    patternName: documents.name,
  });
  const rejected = await db.select().from(resumes).where(isNotNull(resumes.archivedAt));
  if (rejection)
    await messageCandidates(scope, idsOf(rejected), { ...letterOf(rejection), ...byHand });

  const [blocked] = await db
    .select()
    .from(messages)
    .where(and(isAnyOf(messages.resumeId, welcomed), isNotNull(messages.fallbackEmail)))
    .orderBy(desc(messages.id));
  if (blocked?.fallbackEmail) {
    const { id, resumeId, patternName, subject, text, fallbackEmail: recipient } = blocked;
    await failMessage(scope, id, 'blocked');
    const fallback = { resumeId, patternName, subject, text, recipient, isFallback: true };
    await sendMessages(scope, 'candidate', [fallback]);
  }

  const isToCandidate = eq(messages.audience, 'candidate');
  await db
    .update(messages)
    .set({
      createdAt: sql`(select case when ${messages.senderId} is null then received_at else moved_at end from resumes where resumes.id = messages.resume_id)`,
    })
    .where(isToCandidate);
  await db
    .update(messages)
    .set({
      status: sql`case when ${messages.channel} = 'sms' then 'delivered' else 'sent' end`,
      sentAt: messages.createdAt,
    })
    .where(and(isToCandidate, eq(messages.status, 'queued')));
}
