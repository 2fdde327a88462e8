import type { Named } from '@jazb/core/contract/shapes';
import { archiveStepId } from '@jazb/core/domain';
import { inArray } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { MemberScope } from '../../platform/http/caller';
import type { JobStep } from '../jobs/tables';
import { resumeMoved } from '../resumes/events';
import { type HistoryDetails, resumeHistory, resumes } from '../resumes/tables';

export interface Rejection {
  reasons: Named[];
  description: string | null;
}

export type Relocation =
  | { from: JobStep | 'archive'; to: JobStep }
  | { from: JobStep; to: 'archive'; rejection: Rejection };

// PostgreSQL takes at most 65,535 parameters in a statement.
const rowsPerInsert = 2000;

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
  scope: MemberScope,
  resumeIds: number[],
  relocation: Relocation,
): Promise<void> {
  const { db, member, companyId } = scope;
  const { from, to } = relocation;
  const place =
    relocation.to === 'archive'
      ? { archivedAt: now, rejectReasons: relocation.rejection.reasons }
      : { archivedAt: null, rejectReasons: [], stepId: relocation.to.id };
  const type = to === 'archive' ? 'rejected' : from === 'archive' ? 'restored' : 'moved';
  const entry = { type, actorId: member.id, details: describe(relocation) } as const;
  const stepIds = { fromStepId: idOf(from), toStepId: idOf(to) };

  for (let start = 0; start < resumeIds.length; start += rowsPerInsert) {
    const ids = resumeIds.slice(start, start + rowsPerInsert);
    await db
      .update(resumes)
      .set({ ...place, movedAt: now })
      .where(inArray(resumes.id, ids));
    await db.insert(resumeHistory).values(ids.map((resumeId) => ({ ...entry, resumeId })));
  }
  for (const resumeId of resumeIds) {
    await scope.emit(resumeMoved, { companyId, resumeId, ...stepIds });
  }
}
