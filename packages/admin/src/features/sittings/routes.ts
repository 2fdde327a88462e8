import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const sittingRoutes: RouteObject[] = [
  pageRoute({
    path: '/custom-test/answer/:testId/:resumeId/:linkId',
    right: 'resumes.view',
    load: async () => (await import('./answers-page')).AnswersPage,
  }),
  pageRoute({
    path: '/custom-test/answers/:testId/:resumeId',
    right: 'resumes.view',
    load: async () => (await import('./attempts-page')).AttemptsPage,
  }),
];
