import type { RouteObject } from 'react-router';

export const jobBoardRoutes: RouteObject[] = [];

export const jobBoardSettingRoutes: RouteObject[] = [];
