import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/interviews';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, forbidden, invalid } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import type { JobPermissions } from '../jobs/job-access';
import { findResumeToChange } from '../resumes/find-resume';
import {
  addInterview,
  callOff,
  isElsewhere,
  record,
  reviseInterview,
  revokeLinks,
} from './arrange';
import { interviewChanged } from './events';
import { lockInterviewers, requireInterviewers } from './interviewers';
import { mayRecordOutcome } from './list-interviews';
import { type Meeting, meetingOf } from './meetings';
import { askForScores } from './missing-scores';
import { interviews, schedulingLinks } from './tables';
import { tellCandidate } from './tell-candidate';

async function findToChange(
  scope: MemberScope,
  id: number,
  needed: keyof JobPermissions = 'canSchedule',
): Promise<{ meeting: Meeting; permissions: JobPermissions }> {
  const { resumeId } = await findOwned(scope, interviews, id);
  const { permissions } = await findResumeToChange(scope, resumeId, needed);
  return { meeting: await meetingOf(scope, id), permissions };
}

async function findScheduled(scope: MemberScope, id: number): Promise<Meeting> {
  const { meeting } = await findToChange(scope, id);
  if (meeting.status === 'scheduled') return meeting;
  throw conflict(msg`This interview is over or has been cancelled. Set a new one instead.`);
}

export function refuseArchived({ archivedAt }: { archivedAt: Date | null }): void {
  if (archivedAt) throw conflict(msg`This resume is in the archive. Return it to the cycle first.`);
}

function refusePast(startsAt: Date): void {
  if (startsAt <= new Date()) throw invalid({ startsAt: msg`This time has already passed` });
}

export async function createInterview(
  scope: MemberScope,
  { id: resumeId, ...details }: ParsedInputOf<typeof api.createInterview>,
): Promise<{ id: number }> {
  const { resume } = await findResumeToChange(scope, resumeId, 'canSchedule');
  await lockInterviewers(scope, details.interviewerIds);
  await requireInterviewers(scope, details.interviewerIds);
  refuseArchived(resume);
  refusePast(details.startsAt);
  const origin = { resumeId, organiserId: scope.member.id, linkId: null };
  const meeting = await addInterview(scope, { ...details, ...origin });
  await tellCandidate(scope, meeting, 'invited', { refuseIn: scope.i18n });
  return meeting;
}

export async function updateInterview(
  scope: MemberScope,
  { id, ...details }: ParsedInputOf<typeof api.updateInterview>,
): Promise<void> {
  const before = await findScheduled(scope, id);
  await lockInterviewers(scope, details.interviewerIds);
  await requireInterviewers(
    scope,
    details.interviewerIds.filter((each) => !before.interviewerIds.includes(each)),
  );
  refuseArchived(before);
  if (+details.startsAt !== +before.startsAt) refusePast(details.startsAt);
  const meeting = await reviseInterview(scope, before, details);
  const hasNews = isElsewhere(before, meeting) || !before.channel;
  if (!hasNews || meeting.endsAt <= new Date()) return;
  const news = before.channel ? 'changed' : 'invited';
  await tellCandidate(scope, meeting, news, { refuseIn: scope.i18n });
}

export async function cancelInterview(
  scope: MemberScope,
  { id, ...explanation }: ParsedInputOf<typeof api.cancelInterview>,
): Promise<void> {
  const meeting = await callOff(scope, await findScheduled(scope, id), explanation);
  if (meeting.linkId) await revokeLinks(scope, eq(schedulingLinks.id, meeting.linkId));
  await tellCandidate(scope, meeting, 'cancelled', { refuseIn: scope.i18n });
}

export async function recordOutcome(
  scope: MemberScope,
  { id, status }: ParsedInputOf<typeof api.recordOutcome>,
): Promise<void> {
  const { meeting, permissions } = await findToChange(scope, id, 'canViewResumes');
  if (!mayRecordOutcome(meeting, scope.member, permissions)) throw forbidden();
  if (meeting.status === 'cancelled') throw conflict(msg`This interview has been cancelled`);
  if (meeting.startsAt > new Date()) throw conflict(msg`This interview has not begun yet`);
  if (meeting.status === status) return;
  await scope.db.update(interviews).set({ status, reason: null }).where(eq(interviews.id, id));
  const type = status === 'held' ? 'interviewHeld' : 'interviewMissed';
  await record(scope, { ...meeting, reason: null }, type, interviewChanged);
}

export async function remindToScore(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await askForScores(scope, (await findToChange(scope, id)).meeting);
}
