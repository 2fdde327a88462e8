import fastifyCompress from '@fastify/compress';
import fastifyMultipart from '@fastify/multipart';
import fastifySwagger, { type StaticDocumentSpec } from '@fastify/swagger';
import fastifySwaggerUi from '@fastify/swagger-ui';
import { contract } from '@jazb/core/contract';
import type { FastifyInstance } from 'fastify';
import manifest from '../../../package.json' with { type: 'json' };
import type { Services } from '../services';
import type { Authenticate } from './authorise';
import { createListener } from './create-listener';
import { closeDuringMaintenance } from './maintenance-gate';
import { describeApi } from './openapi';
import { registerRoute } from './register-route';
import type { Route } from './route';
import { type AssetFolders, serveAssets } from './serve-assets';

type AddPages = (app: FastifyInstance, services: Services, assets: AssetFolders) => void;

export interface AppParts {
  routes: Route[];
  /** Registers the HTML that the server writes itself. */
  pages: AddPages[];
  /** The same, for what stays open during maintenance. */
  alwaysOpenPages: AddPages[];
  authenticate: Authenticate;
  assets: AssetFolders;
}

/** Many clients label a request as JSON even when it has no body, as for a logout. */
function acceptOnlyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => parseJson(request, body || '{}', done),
  );
}

export async function createApp(services: Services, parts: AppParts): Promise<FastifyInstance> {
  const { settings } = services;
  const app = createListener(services);
  acceptOnlyJson(app);
  await app.register(fastifyCompress, {
    encodings: ['gzip'],
    globalDecompression: false,
    // For a list or a board, a stream costs more than the compression itself.
    syncThreshold: 262_144,
  });
  await app.register(fastifyMultipart, { throwFileSizeLimit: false });

  const served = contract.filter(
    ({ operation }) => settings.mode === 'local' || !operation.localOnly,
  );
  for (const { name, operation } of served) {
    const route = parts.routes.find((each) => each.operation === operation);
    if (!route) throw new Error(`No route implements ${name}.`);
    registerRoute(app, route, services, parts.authenticate);
  }

  const document = describeApi(served, manifest.version) as StaticDocumentSpec['document'];
  app.get('/api/openapi.json', async () => document);
  await app.register(fastifySwagger, { mode: 'static', specification: { document } });
  await app.register(fastifySwaggerUi, {
    routePrefix: '/api/docs',
    theme: { title: 'Jazb API' },
    uiConfig: { layout: 'BaseLayout', docExpansion: 'none' },
  });

  for (const addPages of parts.alwaysOpenPages) addPages(app, services, parts.assets);
  await serveAssets(app, parts.assets, settings);
  await app.register(async (closable) => {
    closeDuringMaintenance(closable, services);
    for (const addPages of parts.pages) addPages(closable, services, parts.assets);
  });
  return app;
}
