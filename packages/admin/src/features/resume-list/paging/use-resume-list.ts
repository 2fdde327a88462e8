import type { ResumeSort } from '@jazb/core/contract/resume-filter';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { listResumes, type Snippet } from '@jazb/core/contract/resumes';
import { limits } from '@jazb/core/domain';
import { useMemo } from 'react';
import { type LoadedProps, read } from '../../../shared';
import { isArchived, useMovesSince } from '../../resumes';
import type { Filter } from '../filters/filter-params';
import { rowsOf } from './pages';
import { type Paging, useLists } from './use-lists';

export type FoundResume = ResumeRow & { snippets: Snippet[] };

export interface Found {
  rows: FoundResume[];
  total: number;
  totalIsCapped: boolean;
}

export interface ResumeList {
  query: LoadedProps<Found>['query'];
  paging: Paging;
}

const onlyList = 0;
const firstPageSize = 50;

/** Jobs share no change counter, so a list across them is simply read again this often. */
export const listRefreshMs = 10_000;

/** The resumes that match, with the member's own moves shown at once. A null filter waits. */
export function useResumeList(
  filter: Filter | null,
  sort: ResumeSort,
  refreshInterval?: number,
): ResumeList {
  const input = { ...filter, sort };
  const { query, pagingOf } = useLists({
    operation: listResumes,
    input: filter && input,
    readAnswer: () => read(listResumes, { ...input, perPage: firstPageSize }),
    firstPagesOf: (answer) => [[onlyList, answer]],
    readPage: (_id, cursor) => read(listResumes, { ...input, cursor, perPage: limits.pageSize }),
    refreshInterval,
  });
  const { data, error, isValidating, mutate } = query;
  const placements = useMovesSince(data?.answer.askedAt);
  const { stepId, isArchived: wantsArchived } = filter ?? {};

  const found = useMemo(() => {
    const pages = data?.lists[onlyList];
    if (!pages) return undefined;
    const listed = rowsOf(pages);
    const rows = listed.flatMap((row) => {
      if (!placements.has(row.id)) return row;
      const moved = { ...row, ...placements.get(row.id) };
      const hasLeft = (stepId && moved.stepId !== stepId) || wantsArchived === !isArchived(moved);
      return hasLeft ? [] : moved;
    });
    const { total, totalIsCapped } = data.answer;
    return { rows, total: total + rows.length - listed.length, totalIsCapped };
  }, [data, placements, stepId, wantsArchived]);

  return {
    query: { data: filter ? found : undefined, error, isValidating, mutate },
    paging: pagingOf(onlyList),
  };
}
