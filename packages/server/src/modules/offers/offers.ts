import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/offers';
import { msg } from '@lingui/core/macro';
import { desc, eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { conflict, type Refusal } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { stepsOf } from '../jobs/job-steps';
import { memberNames } from '../members/member-names';
import { moveResume } from '../pipeline/move-resume';
import { type FoundResume, findResume, findResumeToChange } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { countByJob } from '../resumes/resume-counts';
import type { ResumeRecord } from '../resumes/tables';
import { openOfferOf } from './open-offer';
import { type OfferRecord, offers } from './tables';

const historyTypes = {
  accepted: 'offerAccepted',
  declined: 'offerDeclined',
  withdrawn: 'offerWithdrawn',
} as const;

function alreadySettled(): Refusal {
  return conflict(msg`This offer already has its outcome`);
}

function refuseIfArchived({ archivedAt }: ResumeRecord): void {
  if (archivedAt) throw conflict(msg`This resume is in the archive. Return it to the cycle first.`);
}

async function findOfferToChange(
  scope: MemberScope,
  id: number,
): Promise<FoundResume & { offer: OfferRecord }> {
  const { resumeId } = await findOwned(scope, offers, id);
  const found = await findResumeToChange(scope, resumeId, 'canOffer');
  return { ...found, offer: await findOwned(scope, offers, id) };
}

export async function listOffers(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.Offer>[] }> {
  await findResume(scope, id, 'canOffer');
  const nameOf = await memberNames(scope);
  const rows = await scope.db
    .select()
    .from(offers)
    .where(eq(offers.resumeId, id))
    .orderBy(desc(offers.id));
  return { data: rows.map((offer) => ({ ...offer, authorName: nameOf(offer.authorId).name })) };
}

export async function createOffer(
  scope: MemberScope,
  { id: resumeId, ...terms }: ParsedInputOf<typeof api.createOffer>,
): Promise<{ id: number }> {
  const { resume } = await findResumeToChange(scope, resumeId, 'canOffer');
  refuseIfArchived(resume);
  if (await openOfferOf(scope, resumeId)) {
    throw conflict(msg`This resume already has an offer. Edit or withdraw that one.`);
  }
  await recordHistory(scope, [resumeId], 'offerMade');
  return one(
    scope.db
      .insert(offers)
      .values({ ...terms, resumeId, authorId: scope.member.id })
      .returning(),
  );
}

export async function updateOffer(
  scope: MemberScope,
  { id, ...terms }: ParsedInputOf<typeof api.updateOffer>,
): Promise<void> {
  const { offer } = await findOfferToChange(scope, id);
  if (offer.status !== 'pending') throw alreadySettled();
  await scope.db.update(offers).set(terms).where(eq(offers.id, id));
}

/** A hire is a resume in a hired step, so the step follows the offer. */
async function setHired(scope: MemberScope, resume: ResumeRecord, isHired: boolean): Promise<void> {
  const steps = await stepsOf(scope, resume.jobId);
  const current = steps.find(({ id }) => id === resume.boardStepId);
  if ((current?.kind === 'hired') === isHired) return;
  const target = isHired
    ? steps.find(({ kind }) => kind === 'hired')
    : steps.findLast(({ kind }) => kind !== 'hired');
  if (!target)
    throw conflict(msg`This job has no step of the kind “Hired”. Add one to its steps first.`);
  await moveResume(scope, { id: resume.id, newStepId: target.id, fromStepId: null });
}

export async function settleOffer(
  scope: MemberScope,
  { id, status, reason }: ParsedInputOf<typeof api.settleOffer>,
): Promise<{ isJobFilled: boolean }> {
  const { offer, resume, job } = await findOfferToChange(scope, id);
  const isAccepting = status === 'accepted';
  const isFallingThrough = offer.status === 'accepted' && !isAccepting;
  if (offer.status !== 'pending' && !isFallingThrough) throw alreadySettled();
  if (isAccepting) refuseIfArchived(resume);

  await scope.db
    .update(offers)
    .set({ status, reason: isAccepting ? null : reason, settledAt: now })
    .where(eq(offers.id, id));
  await recordHistory(scope, [resume.id], historyTypes[status as keyof typeof historyTypes]);
  if (isAccepting || isFallingThrough) await setHired(scope, resume, isAccepting);
  const hiredCount = (await countByJob(scope, [job.id])).get(job.id)?.hired ?? 0;
  return { isJobFilled: job.headcount !== null && hiredCount >= job.headcount };
}
