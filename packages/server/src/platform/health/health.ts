import { AsyncResource } from 'node:async_hooks';
import type { ProviderHealth } from '@jazb/core/contract/operator-installation';
import type { Database } from '../database/database';
import { faultOf } from '../fault';
import type { Logger } from '../logger';
import { providerHealth } from './tables';

export type ProviderName = ProviderHealth['id'];

/** Keeps when each provider last worked and last failed, without holding up or failing its caller. */
export interface Health {
  watch<Result>(
    provider: ProviderName,
    work: () => Promise<Result>,
    /** False for an error that says nothing against the provider, such as a wrong number. */
    isItsFault?: (error: unknown) => boolean,
  ): Promise<Result>;
  /** Resolves once what has been seen is saved. */
  flush(): Promise<void>;
}

/** A bulk send would otherwise write the same row thousands of times. */
const repeatAfterMs = 10_000;

export function createHealth(database: Database, log: Logger): Health {
  const latest = new Map<ProviderName, { fault: string | null; at: number }>();
  let saving: Promise<unknown> = Promise.resolve();

  // Bound to here, because its caller may be inside a scope, and scopes do not nest.
  const note = AsyncResource.bind((provider: ProviderName, fault: string | null): void => {
    const [last, at] = [latest.get(provider), new Date()];
    if (last?.fault === fault && Number(at) - last.at < repeatAfterMs) return;
    latest.set(provider, { fault, at: Number(at) });
    const set = fault === null ? { succeededAt: at } : { failedAt: at, fault };
    saving = saving
      .then(() =>
        database.asSystem('platform', ({ db }) =>
          db
            .insert(providerHealth)
            .values({ provider, ...set })
            .onConflictDoUpdate({ target: providerHealth.provider, set }),
        ),
      )
      .catch((err: unknown) => log.warn({ err, provider }, 'health was not recorded'));
  });

  return {
    async watch(provider, work, isItsFault = () => true) {
      try {
        const result = await work();
        note(provider, null);
        return result;
      } catch (error) {
        if (isItsFault(error)) note(provider, faultOf(error));
        throw error;
      }
    },
    flush: async () => void (await saving),
  };
}
