import { atom, type ReadableAtom } from 'nanostores';
import type { TokenGrant } from '../contract/auth';

export type UserType = 'employer' | 'jobseeker' | 'operator';
export type KeyValueStorage = Pick<
  Storage,
  'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'
>;

export interface Tokens {
  accessToken: string;
  refreshToken: string;
  /** Seconds since 1970. */
  expiresAt: number;
}

export interface Session {
  userType: UserType;
  $isAuthenticated: ReadableAtom<boolean>;
  /** Read from storage each time, because another tab may have refreshed them. */
  tokens(): Tokens | null;
  start(grant: TokenGrant): void;
  /** Stores something that must leave with this user, such as their ids or a draft. */
  remember(name: string, value: string | null): void;
  recall(name: string): string | null;
  /** Removes all of this type of user's keys, and nobody else's. */
  clear(): void;
  /** Call on a `storage` event, so that logging in or out in one tab reaches the others. */
  sync(): void;
}

// The tab widget's key is published without our prefix.
const unprefixedKeys: Record<UserType, string[]> = {
  employer: ['builderTab'],
  jobseeker: [],
  operator: [],
};

export function createSession(userType: UserType, storage: KeyValueStorage): Session {
  const prefix = `jazb.${userType}.`;
  const recall = (name: string): string | null => storage.getItem(prefix + name);
  const remember = (name: string, value: string | null): void =>
    value === null ? storage.removeItem(prefix + name) : storage.setItem(prefix + name, value);

  function tokens(): Tokens | null {
    const [accessToken, refreshToken] = [recall('accessToken'), recall('refreshToken')];
    if (!accessToken || !refreshToken) return null;
    return { accessToken, refreshToken, expiresAt: Number(recall('expiresAt')) };
  }

  const $isAuthenticated = atom(tokens() !== null);
  const sync = (): void => $isAuthenticated.set(tokens() !== null);

  return {
    userType,
    $isAuthenticated,
    tokens,
    remember,
    recall,
    sync,
    start(grant) {
      remember('refreshToken', grant.refresh_token);
      remember('expiresAt', String(Math.floor(Date.now() / 1000) + grant.expires_in));
      remember('accessToken', grant.access_token);
      sync();
    },
    clear() {
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      const own = keys.filter((key) => key.startsWith(prefix));
      for (const key of [...own, ...unprefixedKeys[userType]]) storage.removeItem(key);
      sync();
    },
  };
}
