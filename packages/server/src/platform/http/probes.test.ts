import { expect, test } from 'vitest';
import { newCompany, newJob, newResume } from '../../testing/factories';
import { origin, productionSettings, queueIsIdle, services } from '../../testing/server';
import { createLogger } from '../logger';
import { readSettings } from '../settings';
import { createListener } from './create-listener';

const listenerWith = (env, others = {}) =>
  createListener({ ...services, settings: readSettings(env), ...others });

test('readiness names what fails, while health asks only the database', async () => {
  const ready = await fetch(`${origin}/readyz`);
  expect([ready.status, await ready.json()]).toEqual([200, { database: 'ok', storage: 'ok' }]);

  const app = listenerWith({}, { storage: { write: () => Promise.reject(new Error('full')) } });
  const unready = await app.inject('/readyz');
  expect([unready.statusCode, unready.json()]).toEqual([
    503,
    { database: 'ok', storage: 'failing' },
  ]);
  expect((await app.inject('/healthz')).statusCode).toBe(200);
});

test('metrics count requests by route pattern, and in production take their token', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  await newResume(senior, job);
  await queueIsIdle();
  const text = await (await fetch(`${origin}/metrics`)).text();
  expect(text).toMatch(
    /jazb_request_seconds_count\{method="GET",route="\/api\/v2\/jobs\/:id",status="200"\} [1-9]/,
  );
  expect(text).not.toContain(`/jobs/${job.id}"`);
  expect(text).toMatch(/jazb_task_seconds_count\{.*outcome="done".*\} [1-9]/);
  expect(text).toContain('jazb_tasks_due{lane="imports"} 0');

  const token = 't'.repeat(16);
  const statusWith = async (METRICS_TOKEN, authorization = '') =>
    (
      await listenerWith({ ...productionSettings, METRICS_TOKEN }).inject({
        url: '/metrics',
        headers: { authorization },
      })
    ).statusCode;
  expect(await statusWith('')).toBe(404);
  expect(await statusWith(token, 'Bearer wrong')).toBe(404);
  expect(await statusWith(token, `Bearer ${token}`)).toBe(200);
});

test.for([
  ['0', '192.0.2.1', false],
  ['1', '198.51.100.3', true],
  ['2', '198.51.100.2', true],
])('with %s trusted proxies the client is %s', async ([TRUSTED_PROXIES, client, keepsId]) => {
  const lines = [];
  const log = createLogger('info', { write: (line) => lines.push(JSON.parse(line)) });
  const app = listenerWith({ TRUSTED_PROXIES }, { log });
  app.get('/who', async ({ ip }) => ip);
  const ask = (id) =>
    app.inject({
      url: '/who',
      remoteAddress: '192.0.2.1',
      headers: {
        'x-forwarded-for': '198.51.100.1, 198.51.100.2, 198.51.100.3',
        'x-request-id': id,
      },
    });

  const { body, headers } = await ask('from-proxy');
  expect(body).toBe(client);
  expect(headers['x-request-id'] === 'from-proxy').toBe(keepsId);
  expect(lines).toContainEqual(expect.objectContaining({ reqId: headers['x-request-id'] }));
  expect((await ask('not an "id"')).headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);
});
