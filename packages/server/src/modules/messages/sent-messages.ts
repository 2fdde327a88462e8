import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/messages';
import { msg } from '@lingui/core/macro';
import { and, count, eq, ne } from 'drizzle-orm';
import { newestFirst, type Page } from '../../platform/database/paging';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { conflict, found } from '../../platform/refusal';
import { findJobOrPool, inJobsOf, type JobPermissions } from '../jobs/job-access';
import { fullName } from '../members/full-name';
import { memberNames } from '../members/member-names';
import { type FoundResume, findResume } from '../resumes/find-resume';
import { resumes } from '../resumes/tables';
import { requireChannel } from './channels';
import { sendMessages } from './send-message';
import { cancelMessages } from './settle-message';
import { type MessageRecord, messages } from './tables';

const isToOutsider = ne(messages.audience, 'user');
const link = /https?:\/\/\S+/g;

/** A reminder carries no calendar invitation, and nor does an SMS to someone with no email. */
function isOfInterview({ calendar, onceKey }: MessageRecord): boolean {
  return Boolean(calendar || onceKey?.startsWith('interview:'));
}

/** An interview's message is left out, since its time may have changed since. */
function mayResend(message: MessageRecord): boolean {
  const { status, audience, isResent } = message;
  return status === 'failed' && audience === 'candidate' && !isResent && !isOfInterview(message);
}

/** A link acts for its holder, so only someone who could have sent it sees it. */
function present(
  message: MessageRecord,
  { canMessage, canShare }: JobPermissions,
): Pick<api.SentMessage, 'text' | 'link' | 'subject' | 'canCancel' | 'canResend' | 'isToGuest'> {
  const { text, secret, status, channel, subject } = message;
  const shown = (words: string): string => (canMessage ? words : words.replace(link, '…'));
  const isToGuest = message.audience === 'guest';
  const ownLink = isToGuest ? canShare && secret : canMessage && text.match(link)?.[0];
  return {
    isToGuest,
    text: shown(text),
    subject: channel === 'email' ? shown(subject) : null,
    link: (status === 'failed' && ownLink) || null,
    canCancel: canMessage && status === 'scheduled',
    canResend: canMessage && mayResend(message),
  };
}

export async function listMessages(
  scope: MemberScope,
  { resumeId, status, ...page }: ParsedInputOf<typeof api.listMessages>,
): Promise<Page<Presentable<api.SentMessage>>> {
  const { db, member } = scope;
  if (resumeId) await findResume(scope, resumeId);
  const filter = and(
    isToOutsider,
    resumeId ? eq(messages.resumeId, resumeId) : inJobsOf(member, resumes.jobId),
    status ? eq(messages.status, status) : undefined,
  );
  const pager = newestFirst<{ id: number; createdAt: Date }>(
    { time: messages.createdAt, id: messages.id },
    ({ createdAt }) => createdAt,
    page,
  );
  const { id, jobId, firstName, lastName } = resumes;
  const isOfResume = eq(id, messages.resumeId);
  const rows = await db
    .select({ message: messages, resume: { id, jobId, firstName, lastName } })
    .from(messages)
    .innerJoin(resumes, isOfResume)
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const { total } = await one(
    db.select({ total: count() }).from(messages).innerJoin(resumes, isOfResume).where(filter),
  );

  const nameOf = await memberNames(scope);
  const permissions = new Map<number, JobPermissions>();
  for (const each of new Set(rows.map(({ resume }) => resume.jobId))) {
    permissions.set(each, (await findJobOrPool(scope, each)).permissions);
  }
  const presented = rows.map(({ message, resume }) => ({
    ...message,
    ...present(message, found(permissions.get(resume.jobId))),
    resume: { id: resume.id, name: fullName(resume) },
    senderName: message.senderId ? nameOf(message.senderId).name : null,
  }));
  return pager.toPage(presented, total);
}

async function findMessage(
  scope: MemberScope,
  id: number,
): Promise<FoundResume & { message: MessageRecord }> {
  const [row] = await scope.db
    .select()
    .from(messages)
    .where(and(eq(messages.id, id), isToOutsider))
    .for('update');
  const message = found(row);
  return { message, ...(await findResume(scope, found(message.resumeId), 'canMessage')) };
}

export async function cancelMessage(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { message } = await findMessage(scope, id);
  if (message.status === 'cancelled') return;
  if (message.status !== 'scheduled') throw conflict(msg`This message has already left`);
  await cancelMessages(scope, eq(messages.id, id));
}

export async function resendMessage(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { message, resume } = await findMessage(scope, id);
  if (isOfInterview(message))
    throw conflict(
      msg`An interview's message cannot be repeated. Change the interview, or write to the candidate.`,
    );
  if (!mayResend(message)) throw conflict(msg`Only a failed message can be sent again, and once`);
  requireChannel(scope.settings, message.channel);
  const recipient = message.channel === 'sms' ? resume.mobile : resume.email;
  if (!recipient) throw conflict(msg`This candidate has no email address`);

  const { resumeId, patternName, subject, text, calendar, rejectedAt } = message;
  const same = { resumeId, patternName, subject, text, calendar, rejectedAt };
  await scope.db.update(messages).set({ isResent: true }).where(eq(messages.id, id));
  const again = { ...same, recipient, senderId: scope.member.id };
  await sendMessages(scope, 'candidate', [again], scope.i18n);
}
