import { type Storage, StorageUnavailable } from '../storage/storage';
import type { Health } from './health';

export function watchStorage(storage: Storage, health: Health): Storage {
  return {
    ...storage,
    read: (key) => health.watch('storage', () => storage.read(key)),
    write: (key, content) =>
      health.watch(
        'storage',
        () => storage.write(key, content),
        // An upload that its sender broke off is no fault of the storage.
        (error) => error instanceof StorageUnavailable,
      ),
  };
}
