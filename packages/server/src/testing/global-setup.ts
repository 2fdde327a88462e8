import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCommand, buildReader } from './build-bundles';

export default async function globalSetup({ provide }) {
  process.env.JAZB_READER = await buildReader();
  if (process.env.TEST_S3) provide('command', await buildCommand());
  const folder = mkdtempSync(join(tmpdir(), 'jazb-test-'));
  provide('scratchFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
