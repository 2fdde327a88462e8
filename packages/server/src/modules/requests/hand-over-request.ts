import type { MemberScope } from '../../platform/http/caller';
import { currentStepOf, pastCurrentStep, recordChange } from './save-request';
import type { RequestRecord } from './tables';

/** Gives a leaver's part in a request to their successor, on the record, and tells whoever it now awaits. */
export async function handOverRequest(
  scope: MemberScope,
  request: RequestRecord,
  fromId: number,
  toId: number,
): Promise<void> {
  const swapped = (id: number): number => (id === fromId ? toId : id);
  // A confirmation already given stays theirs; only the seats still to be filled change hands.
  const steps = request.steps.map((step, index) =>
    index < request.stepIndex || step.confirmedIds.includes(fromId)
      ? step
      : { ...step, approverIds: [...new Set(step.approverIds.map(swapped))] },
  );
  // A successor who has already confirmed may have been the last one that the step needed.
  const { approverIds, confirmedIds } = currentStepOf({ ...request, steps });
  const isPassed =
    request.status !== 'confirmed' && approverIds.every((id) => confirmedIds.includes(id));
  await recordChange(
    scope,
    request,
    { steps, requesterId: swapped(request.requesterId), ...(isPassed && pastCurrentStep(request)) },
    { type: 'handOver', actorId: scope.member.id, onBehalfOfIds: [fromId], toId },
  );
}
