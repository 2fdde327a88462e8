import { join } from 'node:path';
import { build } from 'vite';
import serverConfig from '../../vite.config.ts';

/** A child process cannot run our source, so tests get the reader as the product builds it. */
export async function buildReader() {
  const root = join(import.meta.dirname, '../..');
  const outDir = join(root, '.cache/reader');
  await build({
    ...serverConfig,
    configFile: false,
    root,
    logLevel: 'warn',
    plugins: serverConfig.plugins.filter(({ name }) => name !== 'jazb:carry-assets'),
    build: { ssr: serverConfig.build.rolldownOptions.input.reader, outDir, emptyOutDir: false },
  });
  return join(outDir, 'reader.js');
}
