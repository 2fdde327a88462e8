import { hostedBoards } from '@jazb/core/domain';
import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';

const ad = 'job-ad/:jobId/:publisherId/:jobTitle?';

const adRoute = (path: string): RouteObject =>
  pageRoute({ path, load: async () => (await import('./ad/ad-page')).AdPage });

export const boardRoutes: RouteObject[] = [
  adRoute(`/${ad}`),
  ...hostedBoards.flatMap(({ path }) => [
    pageRoute({
      path: `${path}/:seoPath?`,
      load: async () => (await import('./board-page')).BoardPage,
    }),
    adRoute(`${path}/${ad}`),
    adRoute(`${path}/:seoPath/${ad}`),
  ]),
];
