import * as api from '@jazb/core/contract/images';
import { imageRule } from '@jazb/core/validation';
import { eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import type { FileReply, RequestContext } from '../../platform/http/route';
import { found, invalid } from '../../platform/refusal';
import {
  checkUpload,
  claimUploads,
  releaseFile,
  type Upload,
} from '../../platform/storage/uploads';
import { images } from './tables';

export function imageUrl(key: string | null): string | null {
  return key && api.readImage.path.replace('{key}', key);
}

/** Puts the upload, if there is one, in the place of the old image, and returns the key to store. */
export async function replaceImage(
  scope: Scope,
  oldKey: string | null,
  upload: Upload | undefined,
): Promise<string | null> {
  if (oldKey) {
    await scope.db.delete(images).where(eq(images.key, oldKey));
    await releaseFile(scope, oldKey);
  }
  if (!upload) return null;
  const problem = checkUpload(upload, imageRule);
  if (problem) throw invalid({ image: problem });
  await claimUploads(scope, [upload]);
  await scope.db.insert(images).values(upload);
  return upload.key;
}

export async function readImage(
  { database, storage }: RequestContext,
  { key }: { key: string },
): Promise<FileReply> {
  const [image] = await database.asSystem('public', ({ db }) =>
    db.select().from(images).where(eq(images.key, key)),
  );
  return {
    ...found(image),
    name: 'image',
    content: await storage.read(key),
    isDownload: false,
    isImmutable: true,
  };
}
