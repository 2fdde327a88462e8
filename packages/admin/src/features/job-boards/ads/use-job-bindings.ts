import { type JobBinding, listJobBindings } from '@jazb/core/contract/job-bindings';
import { bindingsPerPage } from '@jazb/core/domain';
import { useRef } from 'react';
import { type PagedQuery, read, useQuery } from '../../../shared';

export interface BindingFilter {
  jobBoardSelectId: number | null;
  searchQuery: string;
  excludeExpired: boolean;
  excludeConected: boolean;
}

type Pages = NonNullable<PagedQuery<JobBinding>['query']['data']>;

// The page goes in the query, and the filter in the body.
const pageOfBindings = { ...listJobBindings, path: `${listJobBindings.path}?page={page}` };

/** A job's ads, ten at a time. The filter must not change: give its user a `key`. */
export function useJobBindings(id: number, filter: BindingFilter): PagedQuery<JobBinding> {
  const shownPages = useRef(1);

  async function extend({ data: shown, nextCursor }: Pages): Promise<Pages> {
    const input = { id, page: nextCursor, perPage: bindingsPerPage, ...filter };
    const { data, total, currentPage, lastPage } = (await read(pageOfBindings, input)).jobBindings;
    shownPages.current = Math.max(shownPages.current, currentPage);
    return {
      data: [...shown, ...data.filter((ad) => !shown.some((each) => each.id === ad.id))],
      total,
      nextCursor: currentPage < lastPage ? String(currentPage + 1) : null,
    };
  }

  async function readShown(): Promise<Pages> {
    let pages: Pages = { data: [], total: 0, nextCursor: '1' };
    while (pages.nextCursor && Number(pages.nextCursor) <= shownPages.current)
      pages = await extend(pages);
    return pages;
  }

  /** Pages go by number, so after an ad has joined or left the list, the next one may skip an ad. */
  async function readMore(shown: Pages): Promise<Pages> {
    const longer = await extend(shown);
    return longer.total === shown.total ? longer : readShown();
  }

  const query = useQuery(listJobBindings, { id, ...filter }, readShown, { fresh: true });
  return {
    query,
    paging: {
      hasMore: Boolean(query.data?.nextCursor),
      loadMore: () => query.mutate((pages) => pages && readMore(pages), { revalidate: false }),
    },
  };
}
