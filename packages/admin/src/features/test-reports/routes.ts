import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const testReportRoutes: RouteObject[] = [
  pageRoute({
    path: '/personality-test-answer/:testId/:resumeId',
    right: 'resumes.view',
    load: async () => (await import('./report-page')).ReportPage,
  }),
  pageRoute({
    path: '/resumes/test-comparison',
    right: 'resumes.view',
    load: async () => (await import('./comparison-page')).ComparisonPage,
  }),
];
