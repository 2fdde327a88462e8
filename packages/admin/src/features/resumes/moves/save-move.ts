import type { Call } from '@jazb/core/client';
import { type Move, moveResume } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import type { Named } from '@jazb/core/contract/shapes';
import { archiveStepId } from '@jazb/core/domain';
import { call } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';
import { type Placement, showMove } from './recent-moves';

type ReasonsInput = NonNullable<Move['rejectReasons']>;

export interface Rejection extends Partial<Omit<ReasonsInput, 'ids'>> {
  reasons: Named[];
}

export function reasonsInput({ reasons, ...rest }: Rejection): ReasonsInput {
  const ids = reasons.map(({ id }) => id);
  return { ids, description: null, patternId: null, delayMinutes: null, ...rest };
}

export type Destination = ResumeRow['lastStep'] | Rejection;

/** A resume's moves go out in order, each naming the step that the one before led to. */
const inFlight = new Map<number, Promise<unknown>>();

function placementOf({ lastStep }: ResumeRow, to: Destination): Placement {
  const movedAt = new Date().toISOString();
  return 'reasons' in to
    ? { stepId: archiveStepId, lastStep, rejectReasons: to.reasons, movedAt }
    : {
        stepId: to.id,
        lastStep: { id: to.id, name: to.name, kind: to.kind },
        rejectReasons: [],
        movedAt,
      };
}

/** Resolves to the resume in its new place. */
export async function saveMove(
  resume: ResumeRow,
  to: Destination,
  send: Call = call,
): Promise<ResumeRow> {
  const { id, stepId: fromStepId } = resume;
  const placement = placementOf(resume, to);
  const rejectReasons = 'reasons' in to ? reasonsInput(to) : undefined;
  const saving = Promise.resolve(inFlight.get(id)).then(() =>
    send(moveResume, { id, fromStepId, newStepId: placement.stepId, rejectReasons }),
  );
  inFlight.set(id, saving);
  try {
    await showMove(id, placement, saving);
    return { ...resume, ...placement };
  } finally {
    if (inFlight.get(id) === saving) {
      inFlight.delete(id);
      void revalidateResumes();
    }
  }
}
