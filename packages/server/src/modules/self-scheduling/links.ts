import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/self-scheduling';

import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { invalid } from '../../platform/refusal';
import { digest, newShortToken } from '../../platform/secrets';

import { findOwned } from '../company/owned-records';

import { revokeLinks } from '../interviews/arrange';
import { candidateLetter } from '../interviews/candidate-letter';
import { refuseArchived } from '../interviews/change-interviews';
import { requireInterviewers } from '../interviews/interviewers';
import { schedulingLinks } from '../interviews/tables';
import { isWaiting, schedulingUrl } from '../interviews/waiting-links';
import { memberNames } from '../members/member-names';
import { messageCandidates } from '../messages/message-candidates';
import { findResume, findResumeToChange } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { freeSlots } from './free-slots';

export async function listFreeSlots(
  scope: MemberScope,
  { id, ...offer }: ParsedInputOf<typeof api.listFreeSlots>,
): Promise<{ data: Date[] }> {
  const { resume } = await findResume(scope, id, 'canSchedule');
  await requireInterviewers(scope, offer.interviewerIds);
  return { data: await freeSlots(scope, offer, resume) };
}

export async function createSchedulingLink(
  scope: MemberScope,
  { id: resumeId, ...offer }: ParsedInputOf<typeof api.createSchedulingLink>,
): Promise<{ id: number; url: string; isSent: boolean }> {
  const { db, member, settings } = scope;
  const { resume } = await findResumeToChange(scope, resumeId, 'canSchedule');
  await requireInterviewers(scope, offer.interviewerIds);
  refuseArchived(resume);
  if ((await freeSlots(scope, offer, resume)).length === 0) {
    throw invalid({ lastDay: msg`No slot is free in these days and hours` });
  }

  await revokeLinks(scope, and(eq(schedulingLinks.resumeId, resumeId), isWaiting));
  const token = newShortToken();
  const { id } = await one(
    db
      .insert(schedulingLinks)
      .values({
        ...offer,
        resumeId,
        skipsThursdays: offer.skipsThursdays ?? false,
        organiserId: member.id,
        tokenHash: digest(token),
      })
      .returning(),
  );
  await recordHistory(scope, [resumeId], 'schedulingLinkMade');
  const url = schedulingUrl(settings, token);
  if (!offer.channel) return { id, url, isSent: false };

  const letter = await candidateLetter(scope, 'interviewLink', offer.channel, {
    resumeId,
    schedulingUrl: url,
  });
  const sent = { ...letter, senderId: member.id };
  return { id, url, isSent: (await messageCandidates(scope, [resumeId], sent, scope.i18n)) > 0 };
}

export async function listSchedulingLinks(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.WaitingLink>[] }> {
  const { resume, job } = await findResume(scope, id);
  if (resume.archivedAt || job.isPool) return { data: [] };
  const nameOf = await memberNames(scope);
  const links = await scope.db
    .select()
    .from(schedulingLinks)
    .where(and(eq(schedulingLinks.resumeId, id), isWaiting));
  const data = [];
  for (const link of links) {
    data.push({
      ...link,
      interviewers: link.interviewerIds.map(nameOf),
      senderName: nameOf(link.organiserId).name,
      freeSlotCount: (await freeSlots(scope, link, resume)).length,
    });
  }
  return { data };
}

export async function revokeSchedulingLink(
  scope: MemberScope,
  { id }: { id: number },
): Promise<void> {
  const { resumeId } = await findOwned(scope, schedulingLinks, id);
  await findResumeToChange(scope, resumeId, 'canSchedule');
  await revokeLinks(scope, eq(schedulingLinks.id, id));
}
