import { useSearchParam } from '../../shared';

export type Display = 'board' | 'table' | 'archive';

/** The archive is a place of its own, and coming back from it keeps the layout. */
export function useDisplay(): Display {
  const [view] = useSearchParam('view');
  const [layout] = useSearchParam('layout');
  if (view === 'archive') return view;
  return layout === 'table' ? layout : 'board';
}
