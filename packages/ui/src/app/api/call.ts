import {
  ApiError,
  type Authoriser,
  type Call,
  type ClientOptions,
  createAuthoriser,
  createClient,
} from '@jazb/core/client';
import type { UserType } from '@jazb/core/session';
import { atom } from 'nanostores';
import { $locale } from '../preferences';
import { sessions } from './sessions';

/** Set when the server turns the whole app away. The app then leaves for the page that explains. */
export const $detour = atom<'planExpired' | 'maintenance' | null>(null);

/** The server's reason for a 403. The shell shows it in place of the page. */
export const $refusal = atom<string | null>(null);

/** The latest failure that nobody else shows. The app makes a toast of it. */
export const $failure = atom<ApiError | null>(null);

/** Grows with each change that the server accepts, for what any of them may affect. */
export const $changeCount = atom(0);

const authorisers = Object.fromEntries(
  Object.values(sessions).map((session) => [session.userType, createAuthoriser({ session })]),
) as Record<UserType, Authoriser>;

const client: ClientOptions = {
  getLocale: () => $locale.get(),
  authorise: (attempt, userType) => authorisers[userType](attempt, userType),
};
const detours = {
  onPlanExpired: () => $detour.set('planExpired'),
  onMaintenance: () => $detour.set('maintenance'),
};

const callLoudly = createClient({
  ...client,
  effects: {
    ...detours,
    onForbidden: ({ message }) => $refusal.set(message),
    onFailure: (error) => $failure.set(error),
  },
});

/** Calls an operation. A failure shows as a toast, unless the call is `quiet`, and rejects. */
export const call: Call = async (operation, input, options) => {
  const answer = await callLoudly(operation, input, options);
  if (operation.method !== 'GET') $changeCount.set($changeCount.get() + 1);
  return answer;
};

/** For fetching what a screen shows. The screen shows the failure in place, a 403 included. */
export const read: Call = createClient({ ...client, effects: detours });

/** For the `catch` of a call whose failure the user has been told of. A bug still throws. */
export function ignoreApiError(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
