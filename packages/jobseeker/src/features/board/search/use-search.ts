import {
  readSearchQuery,
  readSeoPath,
  type Search,
  searchAddress,
} from '@jazb/core/contract/board-address';
import type { Board } from '@jazb/core/contract/boards';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { useHostedBoard } from '../../../shared';

export interface SearchState {
  /** Null when the path means nothing on this board. */
  search: Search | null;
  setSearch: (search: Search) => void;
}

/** The search lives in the address, as much of it as can in the readable path. */
export function useSearch({ terms }: Board): SearchState {
  const { path } = useHostedBoard();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const fromPath = readSeoPath(useParams().seoPath ?? '', terms);
  const search = fromPath && { ...fromPath, ...readSearchQuery(query) };
  return {
    search,
    setSearch(next) {
      const address = searchAddress(path, next, terms);
      // Back should undo a search, but not each pause in typing it.
      const replace = Boolean(search?.q) && next.q !== search?.q;
      navigate(
        { pathname: address.pathname, search: String(address.query) },
        { replace, preventScrollReset: true },
      );
    },
  };
}
