import type { ApiError } from '@jazb/core/client';
import { type Board, getBoard, getBoardVersion } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { limits } from '@jazb/core/domain';
import { useMemo } from 'react';
import { type LoadedProps, read, revalidate, useOperation } from '../../shared';
import { type Filters, type Paging, useLists } from '../resume-list';
import { useMovesSince } from '../resumes';
import { boardOf } from './board-columns';

const pollEveryMs = 3000;

export interface LiveBoard {
  query: LoadedProps<Board>['query'];
  pagingOf: (stepId: number) => Paging;
}

/** A job's board, with the member's own moves at once and their colleagues' within seconds. */
export function useBoard(jobId: number, { filter, sort }: Filters): LiveBoard {
  const { stepId: _onlyForTheTable, ...boardFilter } = filter;
  const input = { ...boardFilter, sort };
  const { query, pagingOf } = useLists<Board, ResumeRow>({
    operation: getBoard,
    input: { ...input, jobId },
    readAnswer: () => read(getBoard, { ...input, id: jobId }),
    firstPagesOf: ({ steps }) =>
      steps.map(({ id, data, nextCursor, total }) => [id, { data, nextCursor, total }]),
    readPage: (stepId, cursor) =>
      read(listResumes, { ...input, jobId, stepId, cursor, perPage: limits.pageSize }),
  });
  const { data, error, isValidating, mutate } = query;

  // SWR polls only while the tab is visible.
  useOperation(getBoardVersion, data ? { id: jobId } : null, {
    refreshInterval: pollEveryMs,
    onSuccess({ version }) {
      if (version === data?.answer.version || isValidating) return;
      revalidate(getBoard, getResume, listResumes);
    },
    onError({ code }: ApiError) {
      if (code === 403 || code === 404) mutate();
    },
    onErrorRetry: (_error, _key, _config, retry) => setTimeout(retry, pollEveryMs),
  });

  const placements = useMovesSince(data?.answer.askedAt);
  const board = useMemo(() => data && boardOf(data, placements), [data, placements]);
  return { query: { data: board, error, isValidating, mutate }, pagingOf };
}
