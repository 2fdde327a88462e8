import type { Storage } from '../storage/storage';
import type { Health } from './health';

export function watchStorage(storage: Storage, health: Health): Storage {
  return {
    ...storage,
    read: (key) => health.watch('storage', () => storage.read(key)),
    write(key, content) {
      // An upload that its sender broke off is no fault of the storage.
      let isBrokenOff = false;
      async function* watched(): AsyncIterable<Uint8Array> {
        const chunks = content[Symbol.asyncIterator]();
        const next = (): Promise<IteratorResult<Uint8Array>> =>
          chunks.next().catch((error: unknown) => {
            isBrokenOff = true;
            throw error;
          });
        try {
          for (let chunk = await next(); !chunk.done; chunk = await next()) yield chunk.value;
        } finally {
          await chunks.return?.();
        }
      }
      return health.watch(
        'storage',
        () => storage.write(key, watched()),
        () => !isBrokenOff,
      );
    },
  };
}
