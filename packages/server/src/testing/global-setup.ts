import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildReader } from './build-reader';

export default async function globalSetup({ provide }) {
  process.env.JAZB_READER = await buildReader();
  const folder = mkdtempSync(join(tmpdir(), 'jazb-test-'));
  provide('scratchFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
