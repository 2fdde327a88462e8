// Who may see a request, which transitions exist, and who may make them.
import type { RequestAction, RequestStatus } from '@jazb/core/domain';
import { and, arrayOverlaps, eq, ne, or, type SQL } from 'drizzle-orm';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { forbidden } from '../../platform/refusal';
import { currentLeaves } from '../account/stand-ins';
import { findOwned } from '../company/owned-records';
import { currentStepOf } from './save-request';
import { type RequestRecord, requests } from './tables';

export const transitions: Record<RequestStatus, RequestAction[]> = {
  waiting: ['edit', 'confirm', 'reject', 'postpone', 'changeStep', 'cancel', 'publish'],
  postponed: ['reopen', 'reject', 'changeStep', 'cancel'],
  confirmed: ['publish', 'cancel'],
  rejected: [],
  published: [],
  cancelled: [],
};

/** A member, with everyone they may decide as: themselves and those they stand in for. */
export interface Reviewer extends Member {
  actsFor: number[];
}

export async function reviewerOf(scope: MemberScope): Promise<Reviewer> {
  const { member } = scope;
  const covered = (await currentLeaves(scope)).filter(({ standInId }) => standInId === member.id);
  return { ...member, actsFor: [member.id, ...covered.map(({ userId }) => userId)] };
}

export function visibleTo(reviewer: Reviewer): SQL | undefined {
  if (can(reviewer, 'requests.viewAll')) return undefined;
  return or(
    eq(requests.requesterId, reviewer.id),
    arrayOverlaps(requests.approverIds, reviewer.actsFor),
  );
}

export function awaiting({ id, actsFor }: Reviewer): SQL | undefined {
  const { status, pendingApproverIds, requesterId } = requests;
  const asStandIn = and(arrayOverlaps(pendingApproverIds, actsFor), ne(requesterId, id));
  return and(eq(status, 'waiting'), or(arrayOverlaps(pendingApproverIds, [id]), asStandIn));
}

/** With `lock`, a second decision waits here, and then sees the first. */
export async function findRequest(
  scope: MemberScope,
  id: number,
  options?: { lock: boolean },
): Promise<{ request: RequestRecord; reviewer: Reviewer }> {
  const request = await findOwned(scope, requests, id, options);
  const reviewer = await reviewerOf(scope);
  const isVisible = await scope.db.$count(requests, and(eq(requests.id, id), visibleTo(reviewer)));
  if (!isVisible || !can(reviewer, 'requests.view')) throw forbidden();
  return { request, reviewer };
}

/** The approvers still to decide in the current step whom this member can decide for. */
export function seatsOf(request: RequestRecord, reviewer: Reviewer): number[] {
  // Standing in for someone is no licence to approve one's own request.
  const actsFor = request.requesterId === reviewer.id ? [reviewer.id] : reviewer.actsFor;
  const seats = request.pendingApproverIds.filter((id) => actsFor.includes(id));
  const isOwnEnough = currentStepOf(request).type !== 'all' && seats.includes(reviewer.id);
  return isOwnEnough ? [reviewer.id] : seats;
}

export function wouldPassStep(request: RequestRecord, seats: number[]): boolean {
  const needed = currentStepOf(request).type === 'all' ? request.pendingApproverIds.length : 1;
  return seats.length > 0 && seats.length >= needed;
}

export function actionsOf(request: RequestRecord, reviewer: Reviewer): RequestAction[] {
  const seats = seatsOf(request, reviewer);
  const [isApprover, isRequester] = [seats.length > 0, request.requesterId === reviewer.id];
  const hasLastWord =
    request.stepIndex === request.steps.length - 1 && wouldPassStep(request, seats);
  const isUntouched = request.stepIndex === 0 && currentStepOf(request).confirmedIds.length === 0;
  const isAllowed: Record<RequestAction, boolean> = {
    edit: isRequester && isUntouched && can(reviewer, 'requests.create'),
    confirm: isApprover,
    reject: isApprover,
    postpone: isApprover,
    reopen: isApprover,
    changeStep: isApprover && request.stepIndex > 0,
    cancel: isRequester,
    publish: can(reviewer, 'jobs.create') && (request.status === 'confirmed' || hasLastWord),
  };
  return transitions[request.status].filter((action) => isAllowed[action]);
}

/** What a senior user can do beyond their own part. */
export function overrideActionsOf(request: RequestRecord, reviewer: Reviewer): RequestAction[] {
  if (!reviewer.isSenior) return [];
  const own = actionsOf(request, reviewer);
  return transitions[request.status].filter((action) => {
    if (action === 'edit' || action === 'publish') return false;
    if (action === 'changeStep') return request.steps.length > 1;
    if (action === 'confirm') return !wouldPassStep(request, seatsOf(request, reviewer));
    return !own.includes(action);
  });
}
