import type { Board } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { archiveStepId } from '@jazb/core/domain';
import { type Lists, rowsOf } from '../resume-list';
import type { Placement } from '../resumes';

/**
 * The board with every page that its columns have loaded, as the server will have it after these
 * moves: each moved card at the top of its new column.
 */
export function boardOf(
  { answer: board, lists }: Lists<Board, ResumeRow>,
  placements: Map<number, Placement>,
): Board {
  const loaded = new Map(Object.entries(lists).map(([id, pages]) => [Number(id), rowsOf(pages)]));
  // A resume that moved between two requests may have come in both: the later place wins.
  const resumes = new Map<number, ResumeRow>();
  for (const row of [...loaded.values(), board.archive.data].flat()) {
    if (row.movedAt >= (resumes.get(row.id)?.movedAt ?? '')) resumes.set(row.id, row);
  }
  const moved = [...placements].reverse().flatMap(([id, placement]) => {
    const resume = resumes.get(id);
    return resume ? { from: resume.stepId, resume: { ...resume, ...placement } } : [];
  });

  function columnOf<Column extends Board['archive']>(column: Column, stepId: number): Column {
    const arrived = moved.map(({ resume }) => resume).filter((row) => row.stepId === stepId);
    const leftCount = moved.filter(({ from }) => from === stepId).length;
    const stayed = (loaded.get(stepId) ?? []).filter(
      (row) => resumes.get(row.id) === row && !placements.has(row.id),
    );
    return {
      ...column,
      data: [...arrived, ...stayed],
      total: column.total + arrived.length - leftCount,
    };
  }

  return {
    ...board,
    steps: board.steps.map((step) => columnOf(step, step.id)),
    archive: columnOf(board.archive, archiveStepId),
  };
}

export function inCycleCount({ steps }: Board): number {
  return steps.reduce((sum, { total }) => sum + total, 0);
}
