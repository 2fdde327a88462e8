import { type ResumeSort, sortInput } from '@jazb/core/contract/resume-filter';
import { useSearchParams } from 'react-router';
import { useSetSearchParams } from '../../../shared';
import { type Filter, type FilterKey, filterKeys, queryOf, readFilter } from './filter-params';

export interface Filters {
  filter: Filter;
  /** The parts that this screen takes. */
  keys: FilterKey[];
  isFiltered: boolean;
  sort: ResumeSort;
  /** All of it as a query string, which is what a saved view holds. */
  query: string;
  change: (changes: Filter) => void;
  setSort: (sort: ResumeSort) => void;
  clear: (options?: { keepsSearch?: boolean }) => void;
  /** Puts a saved query in place of the present one. */
  restore: (query: string) => void;
  /** A saved query as it would be here, for comparing with `query`. */
  normalise: (query: string) => string;
}

/** All that a facet needs, so that it can also edit a filter kept elsewhere than the address. */
export type FilterState = Pick<Filters, 'filter' | 'change'>;

interface FilterOptions {
  /** The parts that the screen fixes or has no use for. */
  omit?: FilterKey[];
  defaultSort?: ResumeSort;
}

/** How a job's resumes are laid out, which a view also keeps. */
const displayNames = ['sort', 'view', 'layout'];

/** A list's filters and order, which live in the address. */
export function useFilters({ omit = [], defaultSort = 'moved' }: FilterOptions = {}): Filters {
  const [params] = useSearchParams();
  const setParams = useSetSearchParams();
  const keys = filterKeys.filter((key) => !omit.includes(key));
  const filter = readFilter(params, keys);
  // A saved view may bring its own step to the board, but never another job.
  const names = [
    ...filterKeys.filter((key) => key !== 'jobId' || keys.includes(key)),
    ...displayNames,
  ];
  const takeFrom = (source: URLSearchParams, taken: string[]): void =>
    setParams(Object.fromEntries(taken.map((name) => [name, source.getAll(name)])), { push: true });

  return {
    filter,
    keys,
    isFiltered: Object.keys(filter).length > 0,
    sort: sortInput.safeParse(params.get('sort')).data ?? defaultSort,
    query: queryOf(params, names),
    change: (changes) => setParams(changes),
    setSort: (sort) => setParams({ sort: sort === defaultSort ? null : sort }),
    clear: ({ keepsSearch } = {}) =>
      takeFrom(
        new URLSearchParams(),
        keys.filter((key) => key !== 'q' || !keepsSearch),
      ),
    restore: (query) => takeFrom(new URLSearchParams(query), names),
    normalise: (query) => queryOf(new URLSearchParams(query), names),
  };
}
