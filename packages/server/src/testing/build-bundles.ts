// A child process cannot run our source, so tests get what the product builds, less the apps.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import serverConfig from '../../vite.config.ts';

const root = join(import.meta.dirname, '../..');

async function buildEntry(name) {
  const outDir = join(root, '.cache', name);
  const { input, output } = serverConfig.build.rolldownOptions;
  await build({
    ...serverConfig,
    configFile: false,
    root,
    logLevel: 'warn',
    plugins: serverConfig.plugins.filter(({ name }) => name !== 'jazb:carry-assets'),
    build: { ssr: input[name], outDir, emptyOutDir: false, rolldownOptions: { output } },
  });
  return join(outDir, `${name}.js`);
}

export const buildReader = () => buildEntry('reader');

export async function buildCommand() {
  const command = await buildEntry('cli');
  cpSync(join(root, 'migrations'), join(command, '../migrations'), { recursive: true });
  return command;
}
