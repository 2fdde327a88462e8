import type { AnswerOf, Endpoint, InputOf } from '@jazb/core/contract/operation';
import { useEffect, useRef } from 'react';
import { read } from './call';
import { type Query, type QueryOptions, useQuery } from './use-operation';

export interface Pages<Row> {
  data: Row[];
  nextCursor: string | null;
  total: number;
}

type RowOf<Op extends Endpoint> = AnswerOf<Op> extends Pages<infer Row> ? Row : never;

export interface PagedQuery<Row> {
  /** Every page so far as one, for `Loaded`, `total` and optimistic changes. */
  query: Query<Pages<Row>>;
  /** Spreads onto `LoadMore`. */
  paging: { hasMore: boolean; loadMore: () => Promise<unknown> };
}

function joined<Row extends { id: unknown }>(pages: Pages<Row>, next: Pages<Row>): Pages<Row> {
  const shown = new Set(pages.data.map(({ id }) => id));
  return { ...next, data: [...pages.data, ...next.data.filter(({ id }) => !shown.has(id))] };
}

/** A `{data, nextCursor, total}` list that grows. Revalidating refetches as much as is shown. */
export function usePagedOperation<
  Op extends Endpoint,
  Row extends { id: unknown } = RowOf<Op> & { id: unknown },
>(operation: Op, input: InputOf<Op> | null, options?: QueryOptions<Pages<Row>>): PagedQuery<Row> {
  const request = JSON.stringify(input);
  const shownCounts = useRef(new Map<string, number>());

  async function readPage(cursor?: string): Promise<Pages<Row>> {
    const page: unknown = await read(operation, { ...input, cursor } as InputOf<Op>);
    return page as Pages<Row>;
  }

  async function extend(pages: Pages<Row>): Promise<Pages<Row>> {
    return pages.nextCursor ? joined(pages, await readPage(pages.nextCursor)) : pages;
  }

  async function readShown(): Promise<Pages<Row>> {
    let pages = await readPage();
    while (pages.nextCursor && pages.data.length < (shownCounts.current.get(request) ?? 0)) {
      pages = await extend(pages);
    }
    return pages;
  }

  const query = useQuery(operation, input && { paged: input }, readShown, options);
  const { data, isLoading, mutate } = query;
  useEffect(() => {
    if (data && !isLoading) shownCounts.current.set(request, data.data.length);
  }, [request, data, isLoading]);

  return {
    query,
    paging: {
      hasMore: Boolean(data?.nextCursor) && !isLoading,
      loadMore: () => mutate((pages) => pages && extend(pages), { revalidate: false }),
    },
  };
}
