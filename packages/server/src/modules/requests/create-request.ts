import { tehranToday } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/requests';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import { conflict, forbidden, invalid } from '../../platform/refusal';
import { findEntry } from '../catalogues/entries';
import { departments } from '../departments/tables';
import { categoryOf } from '../lookups/job-categories';
import { requirePlace } from '../lookups/places';
import { findMember } from '../members/find-member';
import { listColleagues } from '../members/list-colleagues';
import { keepWithinPlan, requireFeature } from '../plan-limits/within-plan';
import { flowFor } from '../request-flows/flows';
import { requestChanged } from './events';
import { actionsOf, findRequest } from './request-access';
import { currentStepOf, derivedColumns, recordChange } from './save-request';
import { requestLog, requests } from './tables';

type Details = Omit<ParsedInputOf<typeof api.updateRequest>, 'id'>;

function checkDetails({ i18n }: MemberScope, details: Details, stored?: Details): void {
  requirePlace(details);
  if (details.categoryId && !categoryOf(details.categoryId, 0, i18n)) {
    throw invalid({ categoryId: msg`No option exists` });
  }
  if (details.neededBy && details.neededBy !== stored?.neededBy && details.neededBy < tehranToday())
    throw invalid({ neededBy: msg`This date has passed` });
}

export async function createRequest(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.createRequest>,
): Promise<{ id: number }> {
  const { db, member, companyId } = scope;
  await requireFeature(scope, 'accessToCreateRecruitmentRequest');
  checkDetails(scope, input);
  const ownId = (await findMember(scope, member.id)).departmentId;
  const departmentId = input.departmentId ?? ownId;
  const headId = departmentId && (await findEntry(scope, departments, departmentId)).headId;
  // The department decides the flow, so a free choice of one would be a choice of the shortest.
  if (departmentId !== ownId && headId !== member.id && !can(member, 'requests.viewAll')) {
    throw invalid({
      departmentId: msg`You can ask only for your own department, or for one that you head`,
    });
  }
  const head = (await listColleagues(scope)).find(
    ({ id, canReviewRequests }) => id === headId && canReviewRequests,
  );
  const flow = await flowFor(scope, departmentId);
  const steps = flow.steps.map((step) => ({
    ...step,
    ...(step.type === 'departmentHead' &&
      (head ? { approverIds: [head.id] } : { type: 'any' as const })),
    confirmedIds: [],
    standInIds: {},
  }));

  const request = {
    ...input,
    departmentId,
    requesterId: member.id,
    flowName: flow.name,
    steps,
    stepIndex: 0,
    status: 'waiting' as const,
    round: 1,
  };
  const { id } = await one(
    db
      .insert(requests)
      .values({ ...request, ...derivedColumns(request) })
      .returning({ id: requests.id }),
  );
  await db.insert(requestLog).values({
    requestId: id,
    type: 'create',
    actorId: member.id,
    stepName: currentStepOf(request).name,
  });
  await keepWithinPlan(scope, 'recruitmentRequestCount');
  await scope.emit(requestChanged, { companyId, requestId: id, round: 1, actorId: member.id });
  return { id };
}

export async function updateRequest(
  scope: MemberScope,
  { id, ...details }: ParsedInputOf<typeof api.updateRequest>,
): Promise<void> {
  const { request, reviewer } = await findRequest(scope, id, { lock: true });
  if (request.requesterId !== reviewer.id)
    throw forbidden(msg`Only its requester can do this to a request`);
  if (!actionsOf(request, reviewer).includes('edit')) {
    throw conflict(msg`A request cannot be edited once its review has begun`);
  }
  checkDetails(scope, details, request);
  await recordChange(scope, request, details, { type: 'edit', actorId: reviewer.id });
}
