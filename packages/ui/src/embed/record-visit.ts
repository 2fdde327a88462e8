import type { Call } from '@jazb/core/client';
import type { Endpoint } from '@jazb/core/contract/operation';
import type * as visits from '@jazb/core/contract/visits';
import { widgetRoutes } from '@jazb/core/contract/widget-routes';
import { recall, remember } from './storage';

const operation: Endpoint<typeof visits.recordVisit> = widgetRoutes.recordVisit;

/**
 * Counts a visit for the employer's reports. The reader never waits for it or hears of it, and is
 * one visitor to the boards and the widgets of one `host`.
 */
export function recordVisit(
  call: Call,
  host: string,
  visit: { jobId: number; link?: string | null; publisher?: string },
): void {
  const key = `visitor.${host}`;
  const visitorId = recall(key);
  call(operation, {
    ...visit,
    visitorId: typeof visitorId === 'string' ? visitorId : undefined,
    screenSize: `${screen.width}x${screen.height}`,
    width: innerWidth,
    height: innerHeight,
    cookies: navigator.cookieEnabled,
    userAgent: navigator.userAgent,
  }).then(
    ({ parameter }) => remember(key, parameter),
    () => undefined,
  );
}
