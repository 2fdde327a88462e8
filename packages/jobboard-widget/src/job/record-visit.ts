import { recall, remember } from '@jazb/ui/embed';
import { api } from '../board/api';
import type { Board } from '../board/board-context';

/** Counts a visit for the employer's reports. The candidate never waits for it or hears of it. */
export function recordVisit({ call, host, options }: Board, jobId: number): void {
  if (options.recordVisits === false) return;
  const key = `visitor.${host}`;
  const visitorId = recall(key);
  call(api.recordVisit, {
    jobId,
    link: options.link,
    publisher: options.publisher,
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
