import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';
import { seekerPaths } from '../../shared';

export const historyRoutes: RouteObject[] = [
  pageRoute({
    path: seekerPaths.history,
    load: async () => (await import('./history-page')).HistoryPage,
  }),
];
