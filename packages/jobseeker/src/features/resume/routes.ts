import type { RouteObject } from 'react-router';

export const resumeRoutes: RouteObject[] = [];

export const resumePrintRoutes: RouteObject[] = [];
