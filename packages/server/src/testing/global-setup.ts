import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function globalSetup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'jazb-test-'));
  provide('scratchFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
