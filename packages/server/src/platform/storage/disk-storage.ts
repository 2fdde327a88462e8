import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { blamingTheStore, type Storage } from './storage';

export function createDiskStorage(root: string): Storage {
  const pathOf = (key: string): string => join(root, key.slice(0, 2), key);
  return {
    write: (key, content) =>
      blamingTheStore(content, async (bytes) => {
        await mkdir(dirname(pathOf(key)), { recursive: true });
        await pipeline(bytes, createWriteStream(pathOf(key), { flush: true, mode: 0o600 }));
      }),
    read: async (key) => (await open(pathOf(key))).createReadStream(),
    remove: (key) => rm(pathOf(key), { force: true }),
    async *keys() {
      if (!existsSync(root)) return;
      for (const folder of await readdir(root)) {
        if (folder.length === 2) yield* await readdir(join(root, folder));
      }
    },
  };
}
