import type { Right } from '@jazb/core/access';
import type { PlanUsage } from '@jazb/core/contract/plan-usage';
import type { PlanFeature } from '@jazb/core/domain';
import { type ComponentType, lazy } from 'react';
import type { RouteObject } from 'react-router';

/** What the guard asks of a page of the employer area. */
export interface PageAccess {
  right?: Right;
  /** Stays open when the company's plan has run out. */
  whenExpired?: true;
  /** What the page adds to. It says so when the plan has no more room for it. */
  planLimits?: (keyof PlanUsage | PlanFeature)[];
}

export interface PageRoute extends PageAccess {
  /** Absent for a layout. */
  path?: string;
  load: () => Promise<ComponentType>;
  children?: RouteObject[];
}

const loadTimeoutMs = 120_000;

function withinLoadTimeout<Part>(loading: Promise<Part>): Promise<Part> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A page part timed out.')), loadTimeoutMs);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** React's `lazy` for a heavy part of a page, with the same time limit as a route. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await withinLoadTimeout(load()) }));
}

/** A route whose code loads when it is first opened. */
export function pageRoute({ path, load, children, ...access }: PageRoute): RouteObject {
  return {
    path,
    children,
    handle: access,
    lazy: async () => ({ Component: await withinLoadTimeout(load()) }),
  };
}
