import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { StartupError } from '../settings';

const lockOptions = { update: 1000, stale: 10_000, realpath: false };

/**
 * PGlite has no lock of its own, and two processes on one folder silently lose rows. A live
 * holder keeps touching the lock; that of a killed one goes stale, and is then taken over.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  let firstTouch: number | undefined;
  for (;;) {
    try {
      return await lockfile.lock(folder, lockOptions);
    } catch (error) {
      if (Object(error).code !== 'ELOCKED') throw error;
    }
    const touch = statSync(`${folder}.lock`, { throwIfNoEntry: false })?.mtimeMs;
    firstTouch ??= touch;
    if (touch && touch !== firstTouch) {
      throw new StartupError(
        `Another Jazb is using ${folder}. Stop it, or give this one another DATA_DIR.`,
      );
    }
    await setTimeout(250);
  }
}
