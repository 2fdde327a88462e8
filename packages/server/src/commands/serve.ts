import { join } from 'node:path';
import closeWithGrace from 'close-with-grace';
import { prepareDemo } from '../demo/prepare-demo';
import { demoLogin } from '../modules/installation/demo-login';
import { type OpenServices, openServices } from '../open-services';
import type { AssetFolders } from '../platform/http/serve-assets';
import { createLogger } from '../platform/logger';
import { readSettings, type Settings, StartupError } from '../platform/settings';
import { type RunningServer, startServer, startWorker } from '../start-server';

/** In development JAZB_ASSETS names the packages' folder, and their own builds are served. */
function assetFolders(): AssetFolders {
  const packages = process.env.JAZB_ASSETS;
  return packages
    ? {
        admin: join(packages, 'admin/dist'),
        jobseeker: join(packages, 'jobseeker/dist'),
        embed: ['jobboard', 'test'].map((name) => join(packages, `${name}-widget/dist/embed`)),
      }
    : {
        admin: join(import.meta.dirname, 'public/admin'),
        jobseeker: join(import.meta.dirname, 'public/jobseeker'),
        embed: join(import.meta.dirname, 'public/embed'),
      };
}

async function runUntilStopped(
  settings: Settings,
  start: (opened: OpenServices) => Promise<RunningServer>,
): Promise<void> {
  const log = createLogger(settings.logLevel);
  const opened = await openServices(settings, log, join(import.meta.dirname, 'migrations'));
  const server = await start(opened).catch(async (error: unknown) => {
    await opened.close();
    throw error;
  });
  closeWithGrace({ delay: 20_000 }, async ({ err }) => {
    if (err) log.fatal({ err }, 'stopping');
    await server.stop();
    await opened.close();
  });
  log.info({ address: server.address }, 'ready');
}

export async function work(): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.databaseUrl || !settings.publicUrl) {
    throw new StartupError("A worker needs the web servers' DATABASE_URL and PUBLIC_URL.");
  }
  await runUntilStopped(settings, startWorker);
}

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  await runUntilStopped(settings, async (opened) => {
    await prepareDemo(opened.services);
    return startServer(opened, assetFolders());
  });
  if (settings.mode === 'production') return;
  console.log(`
Jazb is running at ${settings.publicUrl}

  Demo login    ${demoLogin.username} / ${demoLogin.password}
  Job board     ${settings.publicUrl}/job (seeker@example.com)
  Operator      ${settings.publicUrl}/operator (operator@example.com)
  Careers page  ${settings.publicUrl}/jobOpportunity?company=demo
  SMS and mail  ${settings.publicUrl}/outbox
  API docs      ${settings.publicUrl}/api/docs
`);
}
