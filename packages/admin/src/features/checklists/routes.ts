import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const checklistRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/checklist',
    planLimits: ['checklistCount'],
    right: 'catalogues.manage',
    load: async () => (await import('./checklists-page')).ChecklistsPage,
  }),
  pageRoute({
    path: '/setting/create-edit-checklist',
    right: 'catalogues.manage',
    load: async () => (await import('./checklist-page')).ChecklistPage,
  }),
];
