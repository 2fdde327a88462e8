import { type Loaded, useLoad } from '@jazb/ui/embed';
import { useRef, useState } from 'preact/hooks';
import { api, type JobFilters, type JobPage } from '../board/api';
import { useBoard } from '../board/board-context';

const perPage = 20;

export interface Jobs extends Loaded<JobPage> {
  /** The rows belong to filters that have since changed. */
  isStale: boolean;
  loadMore: () => void;
}

/** The jobs that match, a page at a time; `data` holds every page so far. */
export function useJobs(filters: JobFilters): Jobs {
  const { call, options } = useBoard();
  const search = JSON.stringify(filters);
  const [, setRequests] = useState(0);
  const wanted = useRef<{ search: string; after?: JobPage }>({ search });
  if (wanted.current.search !== search) wanted.current = { search };
  const { after } = wanted.current;
  const cursor = after?.nextCursor;

  const loaded = useLoad([search, cursor], async () => {
    const { company, publisher = '' } = options;
    const input = { ...filters, slug: company || publisher, perPage, cursor };
    const page: JobPage = await call(company ? api.listCompanyJobs : api.listPublisherJobs, input);
    return { ...page, search, data: [...(after?.data ?? []), ...page.data] };
  });
  const isStale = loaded.data?.search !== search;

  const loadMore = (): void => {
    if (isStale) return;
    wanted.current = { search, after: loaded.data };
    setRequests((count) => count + 1);
  };
  return { ...loaded, isStale, loadMore };
}
