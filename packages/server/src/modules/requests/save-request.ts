import { fold } from '@jazb/core';
import type { RequestStatus } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { requestChanged } from './events';
import { type RequestRecord, type RequestStep, requestLog, requests } from './tables';

type Progress = Pick<RequestRecord, 'steps' | 'stepIndex' | 'status'>;
export type LogEntry = Omit<typeof requestLog.$inferInsert, 'requestId' | 'stepName'> & {
  stepName?: string;
};

export const openStatuses: RequestStatus[] = ['waiting', 'postponed', 'confirmed'];

export function currentStepOf({ steps, stepIndex }: Progress): RequestStep {
  return steps[stepIndex] as RequestStep;
}

export function pastCurrentStep({ steps, stepIndex }: Progress): Partial<Progress> {
  return stepIndex + 1 < steps.length
    ? { status: 'waiting', stepIndex: stepIndex + 1 }
    : { status: 'confirmed' };
}

/** Whether the request has still to pass this approver, now or in a later step. */
export function isYetToDecide({ steps, stepIndex, status }: Progress, userId: number): boolean {
  const awaitsThem = ({ approverIds, confirmedIds }: RequestStep): boolean =>
    approverIds.includes(userId) && !confirmedIds.includes(userId);
  return (
    (status === 'waiting' || status === 'postponed') && steps.slice(stepIndex).some(awaitsThem)
  );
}

export function derivedColumns(
  request: Progress & { title: string },
): Pick<RequestRecord, 'approverIds' | 'pendingApproverIds' | 'searchText'> {
  const { approverIds, confirmedIds } = currentStepOf(request);
  const isUndecided = request.status === 'waiting' || request.status === 'postponed';
  return {
    searchText: fold(request.title),
    approverIds: [...new Set(request.steps.flatMap((step) => step.approverIds))],
    pendingApproverIds: isUndecided ? approverIds.filter((id) => !confirmedIds.includes(id)) : [],
  };
}

async function saveRequest({ db }: CompanyScope, { id, ...request }: RequestRecord): Promise<void> {
  await db
    .update(requests)
    .set({ ...request, ...derivedColumns(request) })
    .where(eq(requests.id, id));
}

/** Saves a change with its log entry. Any change but a partial confirmation begins a new round. */
export async function recordChange(
  scope: CompanyScope,
  before: RequestRecord,
  changes: Partial<RequestRecord>,
  entry: LogEntry,
): Promise<void> {
  const { id: requestId, companyId } = before;
  const isNewRound = entry.type !== 'confirm' || 'status' in changes;
  const after = { ...before, ...changes };
  const round = before.round + (isNewRound ? 1 : 0);
  await saveRequest(scope, {
    ...after,
    round,
    postponedUntil: after.status === 'postponed' ? after.postponedUntil : null,
  });
  await scope.db
    .insert(requestLog)
    .values({ stepName: currentStepOf(before).name, ...entry, requestId });
  if (isNewRound) {
    await scope.emit(requestChanged, {
      companyId,
      requestId,
      round,
      actorId: entry.actorId ?? null,
    });
  }
}
