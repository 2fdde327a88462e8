import { lazyPart } from '../../shared';

/** Lazy, because the dashboard is the first screen and is whole without it. */
export const WaitingRequests = lazyPart<object>(
  async () => (await import('./waiting-requests')).WaitingRequests,
);
