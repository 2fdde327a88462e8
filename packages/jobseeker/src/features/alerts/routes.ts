import type { RouteObject } from 'react-router';

export const alertRoutes: RouteObject[] = [];

export const unsubscribeRoutes: RouteObject[] = [];
