import { join } from 'node:path';
import type { Settings } from '../settings';
import { createDiskStorage } from './disk-storage';
import type { Storage } from './storage';

export async function openStorage({ s3, dataDir }: Settings): Promise<Storage> {
  // On demand, since the client is large.
  if (s3) return (await import('./s3-storage')).createS3Storage(s3);
  return createDiskStorage(join(dataDir, 'files'));
}
