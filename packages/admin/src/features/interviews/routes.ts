import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const interviewRoutes: RouteObject[] = [
  pageRoute({
    path: '/task/interview',
    right: 'resumes.view',
    load: async () => (await import('./calendar/calendar-page')).CalendarPage,
  }),
];
