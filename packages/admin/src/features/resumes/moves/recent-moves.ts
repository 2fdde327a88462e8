// A move is laid over whatever was fetched before the server had it. No cache is edited, so a
// slow answer cannot put a card back, and rolling back is only forgetting the move.
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useMemo } from 'react';

export type Placement = Pick<ResumeRow, 'stepId' | 'lastStep' | 'rejectReasons' | 'movedAt'>;

interface Move {
  resumeId: number;
  placement: Placement;
  savedAt: number;
}

export type Stamped<Data> = Data & { askedAt: number };

const $moves = atom<Move[]>([]);
const keptMoves = 200;
let clock = 0;

/** Notes when an answer was asked for, which tells the moves that it may lack. */
export async function stamped<Data>(fetcher: () => Promise<Data>): Promise<Stamped<Data>> {
  const askedAt = ++clock;
  return { ...(await fetcher()), askedAt };
}

/** Shows a move while it is saved, and takes it back if saving fails. */
export async function showMove(
  resumeId: number,
  placement: Placement,
  saving: Promise<unknown>,
): Promise<void> {
  const move = { resumeId, placement, savedAt: Number.POSITIVE_INFINITY };
  $moves.set([...$moves.get().slice(-keptMoves), move]);
  try {
    await saving;
    move.savedAt = ++clock;
  } catch (error) {
    $moves.set($moves.get().filter((other) => other !== move));
    throw error;
  }
}

/** Where resumes have gone since `askedAt`, by id, the latest move last. */
export function useMovesSince(askedAt: number | undefined): Map<number, Placement> {
  const moves = useStore($moves);
  return useMemo(() => {
    const placements = new Map<number, Placement>();
    for (const { resumeId, placement, savedAt } of moves) {
      if (askedAt === undefined || savedAt < askedAt) continue;
      placements.delete(resumeId);
      placements.set(resumeId, placement);
    }
    return placements;
  }, [moves, askedAt]);
}
