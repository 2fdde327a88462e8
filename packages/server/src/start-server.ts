import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { routes, tasks } from './modules';
import { addOneClickUnsubscribe } from './modules/ad-alerts/unsubscribe';
import { authenticate } from './modules/auth/authenticate';
import { addPaymentPages } from './modules/payments/pages';
import { addBoardPages } from './modules/seo/board-pages';
import { addCareersPage } from './modules/seo/careers-page';
import { addFeeds } from './modules/seo/feeds';
import { addRobots, addSitemap } from './modules/seo/sitemap';
import { addTestPages } from './modules/sittings/test-pages';
import type { OpenServices } from './open-services';
import { createApp } from './platform/http/create-app';
import { createListener } from './platform/http/create-listener';
import type { AssetFolders } from './platform/http/serve-assets';
import { startWorkers } from './platform/queue/start-workers';
import { StartupError } from './platform/settings';

export interface RunningServer {
  /** Where it listens, which behind a proxy is not its public address. */
  address: string;
  /** Finishes the requests and tasks that are under way, and takes no more. */
  stop(): Promise<void>;
}

async function run(
  { services, queue }: OpenServices,
  app: FastifyInstance,
  hasWorkers: boolean,
): Promise<RunningServer> {
  const { settings } = services;
  const { host, port } = settings;
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new StartupError(`Port ${port} is in use. Stop what is using it, or set PORT.`);
  });

  const hostname = host.includes(':') ? `[${host}]` : host;
  const address = `http://${hostname}:${(app.server.address() as AddressInfo).port}`;
  settings.publicUrl ||= address;
  const stopWorkers = hasWorkers ? startWorkers(queue, tasks, services) : undefined;
  return {
    address,
    async stop() {
      await Promise.all([app.close(), stopWorkers?.()]);
    },
  };
}

export async function startServer(
  opened: OpenServices,
  assets: AssetFolders,
): Promise<RunningServer> {
  const { services } = opened;
  const app = await createApp(services, {
    routes,
    pages: [addBoardPages, addCareersPage, addFeeds, addSitemap, addTestPages],
    // A payer's money has already moved, and a 503 for robots.txt would stop all crawling.
    alwaysOpenPages: [addOneClickUnsubscribe, addPaymentPages, addRobots],
    authenticate,
    assets,
  });
  return run(opened, app, services.settings.hasWorkers);
}

/** It serves only the probes and the metrics. */
export function startWorker(opened: OpenServices): Promise<RunningServer> {
  return run(opened, createListener(opened.services), true);
}
