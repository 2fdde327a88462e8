import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasServices, newBucket, newFolder } from '../../testing/places';
import { readSettings } from '../settings';
import { openStorage } from './open-storage';
import { StorageUnavailable } from './storage';

const open = (env) => openStorage(readSettings(env));
const keysOf = async (storage) => (await Readable.from(storage.keys()).toArray()).sort();

describe.for([['disk', newFolder], ...(hasServices ? [['S3', newBucket]] : [])])(
  'on %s',
  ([, newPlace]) => {
    test('empty, small and many-part files are read back, listed and removed', async () => {
      const storage = await open(await newPlace());
      expect(await keysOf(storage)).toEqual([]);
      const files = [0, 10, 11 * 2 ** 20].map((size) => [randomUUID(), randomBytes(size)]);
      for (const [key, bytes] of files) {
        await storage.write(key, Readable.from(bytes.length ? [bytes] : []));
        expect((await buffer(await storage.read(key))).equals(bytes)).toBe(true);
      }
      const [gone, ...kept] = files.map(([key]) => key);
      await storage.remove(gone);
      await storage.remove(gone);
      expect(await keysOf(storage)).toEqual(kept.sort());
      await expect(storage.read(gone)).rejects.not.toBeInstanceOf(StorageUnavailable);
    });

    test('a dropped upload is not blamed on the store', async () => {
      const dropped = new Error('dropped');
      async function* content() {
        yield Buffer.from('half');
        throw dropped;
      }
      const storage = await open(await newPlace());
      await expect(storage.write(randomUUID(), content())).rejects.toBe(dropped);
    });
  },
);

test('a folder that cannot be written and a store that refuses are unavailable', async () => {
  const blocked = newFolder();
  writeFileSync(join(blocked.DATA_DIR, 'files'), '');
  const full = createServer((_request, response) => response.writeHead(507).end());
  await once(full.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void full.close());
  const refusing = {
    S3_ENDPOINT: `http://127.0.0.1:${full.address().port}`,
    ...{ S3_BUCKET: 'files', S3_ACCESS_KEY: 'a', S3_SECRET_KEY: 'b' },
  };
  for (const env of [blocked, refusing]) {
    const writing = (await open(env)).write(randomUUID(), Readable.from([Buffer.from('x')]));
    await expect(writing).rejects.toBeInstanceOf(StorageUnavailable);
  }
});
