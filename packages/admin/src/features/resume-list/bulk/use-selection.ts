import type { advanceResumes } from '@jazb/core/contract/bulk';
import type { InputOf } from '@jazb/core/contract/operation';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { useMemo, useRef, useState } from 'react';
import type { Filter } from '../filters/filter-params';

/** The resumes that an action is for. */
export interface Target {
  selection: InputOf<typeof advanceResumes>['selection'];
  count: number;
  /** There are more than `count`. */
  isCapped?: boolean;
  /** Empty when it is all that match, since most of those have not been loaded. */
  resumes: ResumeRow[];
}

/** What a screen lists. */
export interface Listed {
  filter: Filter;
  rows: ResumeRow[];
  total: number;
  totalIsCapped?: boolean;
  /** A board's count for each step. */
  stepTotals?: Map<number, number>;
}

export interface Selection {
  target: Target | null;
  /** Everything that the screen lists. */
  isEverything: boolean;
  has: (resume: ResumeRow) => boolean;
  /** With `among`, everything from the last one toggled to this one follows it. */
  toggle: (resume: ResumeRow, among?: ResumeRow[]) => void;
  selectAll: (stepId?: number) => void;
  clear: () => void;
}

interface State {
  /** The filter that it was made under. It ends with it. */
  filterText: string;
  /** Set when all that match are chosen. The marked are then the ones left out. */
  all?: { stepId?: number };
  marked: Map<number, ResumeRow>;
}

export function targetOf(resumes: ResumeRow[]): Target {
  const picked = resumes.map(({ id, stepId }) => ({ id, fromStepId: stepId }));
  return { selection: { resumes: picked }, count: resumes.length, resumes };
}

export function useSelection({
  filter,
  rows,
  total,
  totalIsCapped,
  stepTotals,
}: Listed): Selection {
  const empty: State = { filterText: JSON.stringify(filter), marked: new Map() };
  const [state, setState] = useState(empty);
  if (state.filterText !== empty.filterText) setState(empty);
  const { all, marked } = state;
  const lastToggledId = useRef<number>(undefined);
  const rowsById = useMemo(() => new Map(rows.map((row) => [row.id, row])), [rows]);

  const isInAll = ({ stepId }: ResumeRow): boolean => !all?.stepId || stepId === all.stepId;
  const has = (resume: ResumeRow): boolean =>
    all ? isInAll(resume) && !marked.has(resume.id) : marked.has(resume.id);

  function currentTarget(): Target {
    // One that has left the screen is named where it was last seen, so that a move skips it.
    if (!all) return targetOf([...marked.values()].map((row) => rowsById.get(row.id) ?? row));
    const leftOut = [...marked.keys()].flatMap((id) => rowsById.get(id) ?? []).filter(isInAll);
    return {
      selection: { filter: { ...filter, ...all }, exceptIds: [...marked.keys()] },
      count: (all.stepId ? (stepTotals?.get(all.stepId) ?? 0) : total) - leftOut.length,
      isCapped: totalIsCapped,
      resumes: [],
    };
  }

  function toggle(resume: ResumeRow, among: ResumeRow[] = []): void {
    const ends = [lastToggledId.current, resume.id].map((id) =>
      among.findIndex((row) => row.id === id),
    );
    const range = ends.includes(-1)
      ? [resume]
      : among.slice(Math.min(...ends), Math.max(...ends) + 1);
    lastToggledId.current = resume.id;
    // A whole step and a card of another cannot be said in one selection, so this starts anew.
    const base = isInAll(resume) ? state : empty;
    const next = new Map(base.marked);
    const marks = !next.has(resume.id);
    for (const row of range) {
      if (marks) next.set(row.id, row);
      else next.delete(row.id);
    }
    setState({ ...base, marked: next });
  }

  const target = currentTarget();
  return {
    target: target.count > 0 ? target : null,
    isEverything: all
      ? !all.stepId && marked.size === 0
      : !totalIsCapped && marked.size >= total && rows.every(has),
    has,
    toggle,
    selectAll: (stepId) => setState({ ...empty, all: stepId ? { stepId } : {} }),
    clear: () => setState(empty),
  };
}
