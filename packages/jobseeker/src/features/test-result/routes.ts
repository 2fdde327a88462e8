import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';

export const testResultRoute: RouteObject = pageRoute({
  path: '/personality-test-answer-public/:testId/:uuid',
  load: async () => (await import('./result-page')).ResultPage,
});
