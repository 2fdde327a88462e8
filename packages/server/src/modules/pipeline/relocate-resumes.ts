import { archiveStepId } from '@jazb/core/domain';
import { now } from '../../platform/database/columns';
import { isAnyOf } from '../../platform/database/queries';
import type { ActingScope } from '../../platform/http/caller';
import type { JobStep } from '../jobs/tables';
import { resumeMoved, resumesEntered } from '../resumes/events';
import { recordHistory } from '../resumes/history';
import { type HistoryDetails, resumes } from '../resumes/tables';
import { isWithdrawal, type Rejection } from './rejection';

export type Relocation =
  | { from: JobStep | 'archive'; to: JobStep; isStepRemoved?: true }
  | { from: JobStep; to: 'archive'; rejection: Rejection };

function idOf(place: JobStep | 'archive'): number {
  return place === 'archive' ? archiveStepId : place.id;
}

function describe(relocation: Relocation): HistoryDetails {
  const { from, to } = relocation;
  return {
    ...(from !== 'archive' && { fromStepName: from.name, fromStepKind: from.kind }),
    ...(to !== 'archive' && { toStepName: to.name, toStepKind: to.kind }),
    ...('rejection' in relocation && {
      reasonNames: relocation.rejection.reasons.map(({ name }) => name),
      description: relocation.rejection.description ?? undefined,
    }),
  };
}

/** Changes resumes' step, with their history and events. Permission is the caller's to check. */
export async function relocateResumes(
  scope: ActingScope,
  resumeIds: number[],
  relocation: Relocation,
): Promise<void> {
  const { db, companyId } = scope;
  const { from, to } = relocation;
  const place =
    relocation.to === 'archive'
      ? { archivedAt: now, rejectReasons: relocation.rejection.reasons }
      : { archivedAt: null, rejectReasons: [], stepId: relocation.to.id };
  const rejection = 'rejection' in relocation ? relocation.rejection : undefined;
  const hasWithdrawn = isWithdrawal(rejection?.reasons ?? []);
  const ending = hasWithdrawn ? 'withdrew' : 'rejected';
  const type = to === 'archive' ? ending : from === 'archive' ? 'restored' : 'moved';

  const moved = await db
    .update(resumes)
    .set({ ...place, movedAt: now })
    .where(isAnyOf(resumes.id, resumeIds))
    .returning({ id: resumes.id, movedAt: resumes.movedAt });
  await recordHistory(scope, resumeIds, type, describe(relocation));
  await scope.emit(
    resumeMoved,
    moved.map(({ id, movedAt }) => ({
      companyId,
      resumeId: id,
      fromStepId: idOf(from),
      toStepId: idOf(to),
      movedAt: movedAt.toISOString(),
      actorId: scope.member?.id ?? null,
      answer: rejection?.answer,
      isWithdrawal: hasWithdrawn,
    })),
  );
  if (relocation.to === 'archive' || relocation.isStepRemoved || !moved[0]) return;
  await scope.emit(resumesEntered, {
    companyId,
    jobId: relocation.to.jobId,
    stepId: relocation.to.id,
    resumeIds,
    movedAt: moved[0].movedAt.toISOString(),
    cause: from === 'archive' ? 'returned' : 'moved',
    chain: scope.rule?.chain ?? [],
  });
}
