import type { RouteObject } from 'react-router';

export const publisherRoutes: RouteObject[] = [];
