// A file is stored before the transaction that refers to it. Until that transaction claims it,
// it is pending, and whatever stays pending is removed: no record without its file, and no
// file for long without its record.
import { createHash, randomUUID } from 'node:crypto';
import { emptyFile, type FileRule, type Problem } from '@jazb/core/validation';
import { inArray, lt, type SQL } from 'drizzle-orm';
import { secondsFromNow } from '../database/columns';
import type { Scope } from '../database/scope';
import { hourly, type Task } from '../queue/task';
import type { Services } from '../services';
import { detectFormat, type Format } from './detect-format';
import { pendingUploads } from './tables';

export interface Upload extends Format {
  /** The form field that it came in. */
  field: string;
  name: string;
  key: string;
  size: number;
  sha256: string;
}

/** Keeps a Persian name as it is, but for folders and characters that could disguise its suffix. */
function cleanName(given: string, { suffix }: Format): string {
  const name = given
    .replace(/^.*[\\/]/s, '')
    .replace(/[\p{Cc}\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, '')
    .normalize('NFC')
    .trim();
  const stem = [...name].slice(0, 200).join('') || 'file';
  const suffixes = new RegExp(
    `\\.(${suffix.replace('jpg', 'jpe?g').replace('tif', 'tiff?')})$`,
    'i',
  );
  return !suffix || suffixes.test(stem) ? stem : `${stem}.${suffix}`;
}

export async function storeUpload(
  services: Services,
  { field, name }: { field: string; name: string },
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Upload> {
  const { database, storage } = services;
  const key = randomUUID();
  const hash = createHash('sha256');
  let head = Buffer.alloc(0);
  let size = 0;
  async function* measured(): AsyncIterable<Uint8Array> {
    for await (const chunk of content) {
      if (head.length < 1024) head = Buffer.concat([head, chunk]);
      size += chunk.length;
      hash.update(chunk);
      yield chunk;
    }
  }

  await database.asSystem('platform', ({ db }) => db.insert(pendingUploads).values({ key }));
  await storage.write(key, measured());
  const format = await detectFormat(head, () => storage.read(key));
  return { ...format, field, name: cleanName(name, format), key, size, sha256: hash.digest('hex') };
}

export function checkUpload(upload: Upload, rule: FileRule): Problem | null {
  if (upload.size === 0) return emptyFile;
  if (!rule.suffixes.includes(upload.suffix)) return rule.wrongFormat;
  return upload.size > rule.maxBytes ? rule.tooLarge : null;
}

function isAmong(uploads: Upload[]): SQL {
  return inArray(
    pendingUploads.key,
    uploads.map(({ key }) => key),
  );
}

/** Call in the transaction that saves the records which refer to these uploads. */
export async function claimUploads({ db }: Scope, uploads: Upload[]): Promise<void> {
  const claimed = await db.delete(pendingUploads).where(isAmong(uploads)).returning();
  if (claimed.length < uploads.length) throw new Error('An upload was swept before its claim.');
}

/** Call in the transaction that deletes a file's record. The sweep then removes its bytes. */
export async function releaseFile({ db }: Scope, key: string): Promise<void> {
  await db.insert(pendingUploads).values({ key }).onConflictDoNothing();
}

const removalsAtOnce = 20;

/** A row goes before its bytes, so that nothing can claim them meanwhile. */
async function removePending({ database, storage }: Services, which: SQL): Promise<void> {
  const { key } = pendingUploads;
  const due = await database.asSystem('platform', ({ db }) =>
    db.select({ key }).from(pendingUploads).where(which),
  );
  while (due.length > 0) {
    const keys = due.splice(0, removalsAtOnce).map((row) => row.key);
    const taken = await database.asSystem('platform', ({ db }) =>
      db.delete(pendingUploads).where(inArray(key, keys)).returning(),
    );
    await Promise.all(taken.map((row) => storage.remove(row.key))).catch(async (error: unknown) => {
      // Or the next sweep would not know of them.
      await database.asSystem('platform', ({ db }) =>
        db.insert(pendingUploads).values(taken).onConflictDoNothing(),
      );
      throw error;
    });
  }
}

export async function discardUnclaimed(services: Services, uploads: Upload[]): Promise<void> {
  if (uploads.length > 0) await removePending(services, isAmong(uploads));
}

/** Catches what a crash or a dropped connection left behind. */
export const sweepUploads: Task = hourly('sweep-uploads', (services) =>
  removePending(services, lt(pendingUploads.createdAt, secondsFromNow(-6 * 3600))),
);

export const removeFiles: Task<{ keys: string[] }> = {
  name: 'remove-files',
  lane: 'chores',
  async run({ storage }, { keys }) {
    for (const key of keys) await storage.remove(key);
  },
};

/** For bytes that must not wait for the sweep, which still gets them if the task fails. */
export async function removeFilesSoon(scope: Scope, keys: string[]): Promise<void> {
  for (const key of keys) await releaseFile(scope, key);
  if (keys.length > 0) await scope.enqueue(removeFiles, { keys });
}
