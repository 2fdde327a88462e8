import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const pipelineRoutes: RouteObject[] = [
  pageRoute({
    path: '/jobs/pipeline',
    right: 'resumes.view',
    load: async () => (await import('./pipeline-page')).PipelinePage,
  }),
];
