import type { Board } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { archiveStepId } from '@jazb/core/domain';
import type { Placement } from '../resumes';

export type Column = Board['archive'];

/** Every column by its step's id, the archive included. */
export function columnsOf({ steps, archive }: Board): Map<number, Column> {
  return new Map<number, Column>([
    ...steps.map((step) => [step.id, step] as const),
    [archiveStepId, archive],
  ]);
}

export function mapColumns<Shown extends Board>(
  board: Shown,
  change: (column: Column, stepId: number) => Column,
): Shown {
  return {
    ...board,
    steps: board.steps.map((step) => ({ ...step, ...change(step, step.id) })),
    archive: change(board.archive, archiveStepId),
  };
}

/** A resume that moved between two requests may have come in both: the later place wins. */
export function resumesOf(board: Board): Map<number, ResumeRow> {
  const rows = [...columnsOf(board).values()].flatMap(({ data }) => data);
  rows.sort((a, b) => Date.parse(a.movedAt) - Date.parse(b.movedAt));
  return new Map(rows.map((row) => [row.id, row]));
}

/** The board as the server will have it: each moved card at the top of its new column. */
export function withMoves(board: Board, placements: Map<number, Placement>): Board {
  const resumes = resumesOf(board);
  const moved = [...placements].reverse().flatMap(([id, placement]) => {
    const resume = resumes.get(id);
    return resume ? [{ ...resume, ...placement }] : [];
  });
  return mapColumns(board, (column, stepId) => {
    const data = [
      ...moved.filter((resume) => resume.stepId === stepId),
      ...column.data.filter((row) => resumes.get(row.id) === row && !placements.has(row.id)),
    ];
    return { ...column, data, total: column.total + data.length - column.data.length };
  });
}
