import type { ApiError } from '@jazb/core/client';
import { type Board, getBoard, getBoardVersion } from '@jazb/core/contract/pipeline';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { limits } from '@jazb/core/domain';
import { useMemo } from 'react';
import { type LoadedProps, read, revalidate, useOperation, useQuery } from '../../shared';
import { stamped, useMovesSince } from '../resumes';
import { type Column, columnsOf, mapColumns, withMoves } from './board-columns';

const pollEveryMs = 3000;

export interface LiveBoard {
  query: LoadedProps<Board>['query'];
  /** Spreads onto `LoadMore`. */
  pagingOf: (stepId: number) => { hasMore: boolean; loadMore: () => Promise<unknown> };
}

/** A job's board, with the member's own moves at once and their colleagues' within seconds. */
export function useBoard(jobId: number, q: string | null): LiveBoard {
  const shownCounts = useMemo(() => new Map<number, number>(), [jobId, q]);

  async function extend(column: Column, stepId: number, perPage?: number): Promise<Column> {
    const { data, nextCursor: cursor } = column;
    if (!cursor) return column;
    const next = await read(listResumes, { jobId, stepId, q, cursor, perPage });
    return { ...column, nextCursor: next.nextCursor, data: [...data, ...next.data] };
  }

  /** A refresh brings back as many cards as each column had been scrolled to. */
  async function refill(column: Column, stepId: number): Promise<Column> {
    const missing = (shownCounts.get(stepId) ?? 0) - column.data.length;
    if (missing <= 0 || !column.nextCursor) return column;
    return refill(await extend(column, stepId, Math.min(missing, limits.pageSize)), stepId);
  }

  async function readBoard(): Promise<Board & { q: string | null }> {
    const board = await read(getBoard, { id: jobId, q });
    const filled = new Map<number, Column>();
    for (const [stepId, column] of columnsOf(board))
      filled.set(stepId, await refill(column, stepId));
    return mapColumns({ ...board, q }, (column, stepId) => filled.get(stepId) ?? column);
  }

  const { data, error, isLoading, isValidating, mutate } = useQuery(
    getBoard,
    { stamped: jobId, q },
    () => stamped(readBoard),
    { keepPreviousData: true, revalidateOnFocus: false },
  );

  async function loadMore(stepId: number): Promise<void> {
    const column = data && columnsOf(data).get(stepId);
    if (!column) return;
    const longer = await extend(column, stepId);
    shownCounts.set(stepId, longer.data.length);
    // If the board was refreshed meanwhile, these cards may no longer follow on from it.
    await mutate(
      (now) =>
        now?.askedAt === data.askedAt
          ? mapColumns(now, (each, id) => (id === stepId ? longer : each))
          : now,
      { revalidate: (now) => now?.askedAt !== data.askedAt },
    );
  }

  // SWR polls only while the tab is visible.
  useOperation(getBoardVersion, data ? { id: jobId } : null, {
    refreshInterval: pollEveryMs,
    onSuccess({ version }) {
      if (version !== data?.version && !isValidating) revalidate(getBoard, getResume);
    },
    onError({ code }: ApiError) {
      if (code === 403 || code === 404) mutate();
    },
    onErrorRetry: (_error, _key, _config, retry) => setTimeout(retry, pollEveryMs),
  });

  const placements = useMovesSince(data?.askedAt);
  const board = useMemo(() => data && withMoves(data, placements), [data, placements]);
  // The last search's cards may wait for the next one's, but must not stand in for a failed one.
  const isOutdated = Boolean(error) && data?.q !== q;
  return {
    query: { data: isOutdated ? undefined : board, error, isValidating, mutate },
    pagingOf: (stepId) => ({
      hasMore: Boolean(data && columnsOf(data).get(stepId)?.nextCursor) && !isLoading,
      loadMore: () => loadMore(stepId),
    }),
  };
}
