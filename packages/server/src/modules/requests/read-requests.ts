import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type { RequestDetail, RequestRow } from '@jazb/core/contract/request-shapes';
import type * as api from '@jazb/core/contract/requests';
import { and, desc, eq, ne } from 'drizzle-orm';
import { newestFirst } from '../../platform/database/paging';
import { matching } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { currentLeaves } from '../account/stand-ins';
import { findOwned } from '../company/owned-records';
import { departmentNames } from '../departments/department-names';
import { departments } from '../departments/tables';
import { statusOf } from '../jobs/job-status';
import { jobs } from '../jobs/tables';
import { memberNames } from '../members/member-names';
import { users } from '../members/tables';
import {
  actionsOf,
  awaiting,
  findRequest,
  overrideActionsOf,
  type Reviewer,
  reviewerOf,
  seatsOf,
  visibleTo,
} from './request-access';
import { currentStepOf } from './save-request';
import { type RequestRecord, type RequestStep, requestLog, requests } from './tables';

type Row = RequestRecord & Omit<RequestRow, 'createdAt'>;

async function rowPresenter(
  scope: MemberScope,
  reviewer: Reviewer,
): Promise<(request: RequestRecord) => Row> {
  const [nameOf, departmentOf] = [await memberNames(scope), await departmentNames(scope)];
  return (request) => ({
    ...request,
    requester: nameOf(request.requesterId),
    department: departmentOf(request.departmentId),
    stepName: currentStepOf(request).name,
    stepCount: request.steps.length,
    isAwaitingMe: request.status === 'waiting' && seatsOf(request, reviewer).length > 0,
  });
}

export async function listRequests(
  scope: MemberScope,
  {
    q,
    status,
    requesterId,
    departmentId,
    awaitingMe,
    excludeMine,
    ...page
  }: ParsedInputOf<typeof api.listRequests>,
): Promise<Presentable<OutputOf<typeof api.listRequests>>> {
  const { db } = scope;
  if (requesterId) await findOwned(scope, users, requesterId);
  if (departmentId) await findOwned(scope, departments, departmentId);
  const reviewer = await reviewerOf(scope);
  const filter = and(
    visibleTo(reviewer),
    matching(requests.searchText, q),
    status ? eq(requests.status, status) : undefined,
    requesterId ? eq(requests.requesterId, requesterId) : undefined,
    departmentId ? eq(requests.departmentId, departmentId) : undefined,
    excludeMine ? ne(requests.requesterId, reviewer.id) : undefined,
    awaitingMe ? awaiting(reviewer) : undefined,
  );
  const pager = newestFirst<Row>(
    { time: requests.createdAt, id: requests.id },
    ({ createdAt }) => createdAt,
    page,
  );
  const rows = await db
    .select()
    .from(requests)
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  return {
    ...pager.toPage(
      rows.map(await rowPresenter(scope, reviewer)),
      await db.$count(requests, filter),
    ),
    awaitingMeCount: await db.$count(requests, awaiting(reviewer)),
  };
}

function stateOfStep(
  { status, stepIndex }: RequestRecord,
  { type, approverIds, confirmedIds }: RequestStep,
  index: number,
): RequestDetail['steps'][number]['state'] {
  if (confirmedIds.length >= (type === 'all' ? approverIds.length : 1)) return 'completed';
  if (index > stepIndex) return 'pending';
  if (index < stepIndex || status === 'confirmed' || status === 'published') return 'overridden';
  return status === 'rejected' ? 'rejected' : status === 'cancelled' ? 'pending' : 'active';
}

export async function getRequest(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Presentable<RequestDetail>> {
  const { request, reviewer } = await findRequest(scope, id);
  const log = await scope.db
    .select()
    .from(requestLog)
    .where(eq(requestLog.requestId, id))
    .orderBy(desc(requestLog.id));
  const [leaves, nameOf] = [await currentLeaves(scope), await memberNames(scope)];
  const optionalNameOf = (userId?: number | null): string | null =>
    userId ? nameOf(userId).name : null;
  const standInNameOf = (userId: number): string | null => {
    const leave = leaves.find((each) => each.userId === userId);
    return leave &&
      leave.standInId !== request.requesterId &&
      request.pendingApproverIds.includes(userId)
      ? nameOf(leave.standInId).name
      : null;
  };
  return {
    ...(await rowPresenter(scope, reviewer))(request),
    steps: request.steps.map((step, index) => ({
      ...step,
      state: stateOfStep(request, step, index),
      approvers: step.approverIds.map((userId) => ({
        ...nameOf(userId),
        hasConfirmed: step.confirmedIds.includes(userId),
        confirmedByName: optionalNameOf(step.standInIds[userId]),
        standInName: index === request.stepIndex ? standInNameOf(userId) : null,
      })),
    })),
    isJobActive: request.jobId
      ? statusOf(await findOwned(scope, jobs, request.jobId)).isActive
      : null,
    actions: actionsOf(request, reviewer),
    overrideActions: overrideActionsOf(request, reviewer),
    log: log.map((entry) => ({
      ...entry,
      actorName: optionalNameOf(entry.actorId),
      toName: optionalNameOf(entry.toId),
      onBehalfOfNames: entry.onBehalfOfIds.map((userId) => nameOf(userId).name),
    })),
  };
}
