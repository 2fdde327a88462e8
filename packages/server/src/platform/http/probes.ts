import { Readable } from 'node:stream';
import { msg } from '@lingui/core/macro';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';
import { digest } from '../secrets';
import type { Services } from '../services';

/** Anyone may ask, so the store is written to no more often than this. */
const storageProbeMs = 2000;

export function addProbes(app: FastifyInstance, services: Services): void {
  const { settings, database, storage, metrics } = services;
  const askDatabase = (): Promise<unknown> =>
    database.asSystem('platform', ({ db }) => db.execute(sql`select 1`));

  let writing: Promise<void> | undefined;
  function askStorage(): Promise<void> {
    writing ??= storage.write('ready', Readable.from([Buffer.from('ok')])).finally(() => {
      setTimeout(() => {
        writing = undefined;
      }, storageProbeMs).unref();
    });
    return writing;
  }

  app.get('/healthz', async () => {
    await askDatabase();
    return { status: 'ok' };
  });

  app.get('/readyz', async (_request, reply) => {
    const answers = await Promise.allSettled([askDatabase(), askStorage()]);
    const states = answers.map(({ status }) => (status === 'fulfilled' ? 'ok' : 'failing'));
    reply.code(states.includes('failing') ? 503 : 200);
    return { database: states[0], storage: states[1] };
  });

  app.get('/metrics', async ({ headers }, reply) => {
    const { metricsToken, mode } = settings;
    const isAllowed = metricsToken
      ? digest(headers.authorization ?? '') === digest(`Bearer ${metricsToken}`)
      : mode === 'local';
    if (!isAllowed) throw new Refusal(404, msg`Page not found`);
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
