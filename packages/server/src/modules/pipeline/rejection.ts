import type { Move } from '@jazb/core/contract/pipeline';
import type { Named } from '@jazb/core/contract/shapes';
import { can, type MemberScope } from '../../platform/http/caller';
import { forbidden, notFound } from '../../platform/refusal';
import { findAllOwned } from '../company/owned-records';
import { findLetter } from '../message-patterns/find-letter';
import { rejectReasons } from '../reject-reasons/tables';
import type { RejectionAnswer } from '../resumes/events';

export interface Rejection {
  reasons: Named[];
  description: string | null;
  answer?: RejectionAnswer;
}

/** The reason of a candidate who withdrew by themselves, which is in no company's list. */
export const withdrawalReasonId = 0;

export function isWithdrawal(reasons: Named[]): boolean {
  return reasons.some(({ id }) => id === withdrawalReasonId);
}

export async function rejectionOf(
  scope: MemberScope,
  given: Move['rejectReasons'],
): Promise<Rejection> {
  const reasons = await findAllOwned(scope, rejectReasons, given?.ids ?? []);
  if (reasons.some(({ deletedAt }) => deletedAt)) throw notFound();
  const patternId = given?.patternId;
  if (patternId) {
    await findLetter(scope, patternId);
    if (!can(scope.member, 'messages.send')) throw forbidden();
  }
  return {
    reasons: reasons.map(({ id, name }) => ({ id, name })),
    description: given?.description ?? null,
    ...(patternId && { answer: { patternId, delayMinutes: given.delayMinutes ?? 0 } }),
  };
}
