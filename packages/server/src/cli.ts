#!/usr/bin/env node
import { join } from 'node:path';
import closeWithGrace from 'close-with-grace';
import { prepareDemo } from './demo/prepare-demo';
import { demoLogin } from './modules/installation/demo-login';
import { openServices } from './open-services';
import type { AssetFolders } from './platform/http/serve-assets';
import { createLogger } from './platform/logger';
import { readSettings, StartupError } from './platform/settings';
import { startServer } from './start-server';

const usage = `Usage: jazb <command>

  serve   Run the API, the apps, the embed scripts and the queue's workers

Settings are environment variables: see docs/running.md.`;

/** In development JAZB_ASSETS names the packages' folder, and their own builds are served. */
function assetFolders(): AssetFolders {
  const packages = process.env.JAZB_ASSETS;
  return packages
    ? { admin: join(packages, 'admin/dist'), embed: join(packages, 'jobboard-widget/dist/embed') }
    : {
        admin: join(import.meta.dirname, 'public/admin'),
        embed: join(import.meta.dirname, 'public/embed'),
      };
}

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLogger(settings.logLevel);
  const opened = await openServices(settings, log, join(import.meta.dirname, 'migrations'));
  const server = await prepareDemo(opened.services)
    .then(() => startServer(opened, assetFolders()))
    .catch(async (error: unknown) => {
      await opened.close();
      throw error;
    });

  closeWithGrace({ delay: 20_000 }, async ({ err }) => {
    if (err) log.fatal({ err }, 'stopping');
    await server.stop();
    await opened.close();
  });

  if (settings.mode === 'production') return log.info({ address: server.address }, 'ready');
  console.log(`
Jazb is running at ${settings.publicUrl}

  Demo login    ${demoLogin.username} / ${demoLogin.password}
  Careers page  ${settings.publicUrl}/jobOpportunity?company=demo
  SMS and mail  ${settings.publicUrl}/outbox
  API docs      ${settings.publicUrl}/api/docs
`);
}

const commands: Record<string, () => Promise<void>> = { serve };
const [name = 'help'] = process.argv.slice(2);
const command = Object.hasOwn(commands, name) ? commands[name] : undefined;

if (command) {
  await command().catch((error: unknown) => {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  });
} else if (['help', '--help', '-h'].includes(name)) {
  console.log(usage);
} else {
  console.error(`There is no command "${name}".\n\n${usage}`);
  process.exitCode = 2;
}
