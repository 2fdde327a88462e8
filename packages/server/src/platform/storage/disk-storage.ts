import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Storage } from './storage';

export function createDiskStorage(root: string): Storage {
  const pathOf = (key: string): string => join(root, key.slice(0, 2), key);
  return {
    async write(key, content) {
      await mkdir(dirname(pathOf(key)), { recursive: true });
      await pipeline(content, createWriteStream(pathOf(key), { flush: true, mode: 0o600 }));
    },
    read: async (key) => (await open(pathOf(key))).createReadStream(),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
