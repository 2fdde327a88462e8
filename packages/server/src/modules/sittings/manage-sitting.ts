import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/sittings';
import { inLanguage, type PatternChannel } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, found, invalid } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { requireChannel } from '../messages/channels';
import { channelsOf } from '../messages/message-candidates';
import { findResume } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { resumes } from '../resumes/tables';
import { titleOf } from '../tests/find-test';
import { lockSitting } from './close-sitting';
import { invite, remindOnLastDay, standardWording } from './invitations';
import { havingItOpen } from './send-test';
import { addLinks, deadlineAfter, sittingUrl } from './sitting-links';
import { stateOf, testOf } from './sitting-state';
import { type Sitting, sittings } from './tables';

async function findUnanswered(scope: MemberScope, id: number): Promise<Sitting> {
  await findResume(scope, found((await findOwned(scope, sittings, id)).resumeId), 'canSendTests');
  const sitting = found(await lockSitting(scope, id));
  if (sitting.finishedAt) throw conflict(msg`This test has already been answered`);
  return sitting;
}

async function findOpen(scope: MemberScope, id: number): Promise<Sitting> {
  const sitting = await findUnanswered(scope, id);
  if (stateOf(sitting) === 'expired')
    throw conflict(msg`Its deadline has passed. Extend it first.`);
  return sitting;
}

async function tell(scope: MemberScope, sitting: Sitting, channel: PatternChannel): Promise<void> {
  const wording = standardWording(sitting.sentAt ? 'reminder' : 'invitation', channel);
  for (const each of channelsOf(wording, scope.settings)) requireChannel(scope.settings, each);
  const reached = await invite(scope, await testOf(scope, sitting), [sitting], wording, scope.i18n);
  if (reached === 0) throw conflict(msg`This candidate has no email address`);
}

export async function resendSitting(
  scope: MemberScope,
  { id, channel }: ParsedInputOf<typeof api.resendSitting>,
): Promise<void> {
  await tell(scope, await findOpen(scope, id), channel);
}

export async function extendSitting(
  scope: MemberScope,
  { id, days, channel }: ParsedInputOf<typeof api.extendSitting>,
): Promise<void> {
  const sitting = await findUnanswered(scope, id);
  if (sitting.endsAt)
    throw conflict(msg`The candidate has started, and the test's own time is running`);
  if (stateOf(sitting) === 'expired') {
    const open = await havingItOpen(scope, [found(sitting.resumeId)], sitting.testId);
    if (open.size > 0) throw conflict(msg`This test was sent again, and that one is still open`);
  }
  const deadline = deadlineAfter(days);
  if (deadline < sitting.deadline)
    throw invalid({ days: msg`That is before the present deadline. The days count from today.` });
  await scope.db.update(sittings).set({ deadline }).where(eq(sittings.id, id));
  if (channel) await tell(scope, { ...sitting, deadline }, channel);
  await remindOnLastDay(scope, [id], deadline);
}

export async function makeSittingLink(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ url: string }> {
  const sitting = await findOpen(scope, id);
  const [token = ''] = await addLinks(scope, [sitting]);
  const { locale } = await findOwned(scope, resumes, found(sitting.resumeId));
  return { url: inLanguage(sittingUrl(scope.settings, sitting, token), locale) };
}

export async function cancelSitting(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const sitting = await findUnanswered(scope, id);
  const title = titleOf(await testOf(scope, sitting), translators[defaultLocale]);
  await scope.db.delete(sittings).where(eq(sittings.id, id));
  await recordHistory(scope, [found(sitting.resumeId)], 'testCancelled', { names: [title] });
}
