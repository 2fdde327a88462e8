import type { Endpoint } from '@jazb/core/contract/operation';
import { useEffect, useRef } from 'react';
import { type PagedQuery, type Query, useQuery } from '../../../shared';
import { type Stamped, stamped } from '../../resumes';
import { isStaleAt, type Page, type Pages, refreshed } from './pages';

type Unstamped<Row> = Omit<Page<Row>, 'askedAt'>;

export interface Paging extends Readonly<PagedQuery<unknown>['paging']> {
  /** Takes the ids of the rows in and near the view, which are the ones kept fresh. */
  onView: (ids: ReadonlySet<number>) => void;
}

export interface Lists<Answer, Row> {
  answer: Stamped<Answer>;
  lists: Record<number, Pages<Row>>;
  request: string;
}

interface Source<Answer, Row> {
  operation: Endpoint;
  /** What tells this query from another. With null it waits. */
  input: object | null;
  readAnswer: () => Promise<Answer>;
  firstPagesOf: (answer: Answer) => [listId: number, page: Unstamped<Row>][];
  readPage: (listId: number, cursor: string) => Promise<Unstamped<Row>>;
  refreshInterval?: number;
}

const nothingInView: ReadonlySet<number> = new Set();

/** Lists that start in one answer and grow apart: a board's columns, or a single table. */
export function useLists<Answer, Row extends { id: number }>({
  operation,
  input,
  readAnswer,
  firstPagesOf,
  readPage,
  refreshInterval,
}: Source<Answer, Row>): {
  query: Query<Lists<Answer, Row>>;
  pagingOf: (listId: number) => Paging;
} {
  const request = JSON.stringify(input);
  const shown = useRef<Lists<Answer, Row>>(undefined);
  const inView = useRef(new Map<number, ReadonlySet<number>>());
  const refreshCount = useRef(0);

  async function readLists(): Promise<Lists<Answer, Row>> {
    const answer = await stamped(readAnswer);
    const before = shown.current?.request === request ? shown.current.lists : {};
    const lists = firstPagesOf(answer).map(async ([id, first]) => [
      id,
      await refreshed(
        { ...first, askedAt: answer.askedAt },
        before[id] ?? [],
        inView.current.get(id) ?? nothingInView,
        (cursor) => stamped(() => readPage(id, cursor)),
      ),
    ]);
    return { answer, request, lists: Object.fromEntries(await Promise.all(lists)) };
  }

  function refresh(): Promise<Lists<Answer, Row>> {
    refreshCount.current++;
    return readLists().finally(() => refreshCount.current--);
  }

  const query = useQuery(operation, input && { lists: input }, refresh, {
    keepPreviousData: true,
    refreshInterval,
  });
  const { data, error, mutate } = query;
  useEffect(() => {
    shown.current = data;
  });
  const isCurrent = data?.request === request;

  async function append(id: number, cursor: string): Promise<void> {
    const page = await stamped(() => readPage(id, cursor));
    await mutate(
      (now) => {
        const pages = now?.lists[id];
        // A refresh meanwhile may have left the list ending somewhere else.
        if (now?.request !== request || !pages || pages.at(-1)?.nextCursor !== cursor) return now;
        return { ...now, lists: { ...now.lists, [id]: [...pages, page] } };
      },
      // SWR drops a refresh that a change overtakes.
      { revalidate: refreshCount.current > 0 },
    );
  }

  function pagingOf(id: number): Paging {
    const pages = isCurrent ? data.lists[id] : undefined;
    const cursor = pages?.at(-1)?.nextCursor;
    return {
      hasMore: Boolean(cursor),
      loadMore: async () => cursor && append(id, cursor),
      onView(ids) {
        inView.current.set(id, ids);
        if (pages && !error && refreshCount.current === 0 && isStaleAt(pages, ids)) mutate();
      },
    };
  }

  // The last filter's rows may wait for the next one's, but must not stand in for a failed one.
  return { query: error && !isCurrent ? { ...query, data: undefined } : query, pagingOf };
}
