import { join } from 'node:path';
import closeWithGrace from 'close-with-grace';
import { prepareDemo } from '../demo/prepare-demo';
import { demoLogin } from '../modules/installation/demo-login';
import { openServices } from '../open-services';
import type { AssetFolders } from '../platform/http/serve-assets';
import { createLogger } from '../platform/logger';
import { readSettings } from '../platform/settings';
import { startServer } from '../start-server';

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

export async function serve(): Promise<void> {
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
  Job board     ${settings.publicUrl}/job (seeker@example.com)
  Operator      ${settings.publicUrl}/operator (operator@example.com)
  Careers page  ${settings.publicUrl}/jobOpportunity?company=demo
  SMS and mail  ${settings.publicUrl}/outbox
  API docs      ${settings.publicUrl}/api/docs
`);
}
