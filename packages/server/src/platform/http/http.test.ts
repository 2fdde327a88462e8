import { contract } from '@jazb/core/contract';
import { expect, test } from 'vitest';
import { routes } from '../../modules';
import { authenticate } from '../../modules/auth/authenticate';
import { assets, origin, productionSettings, services } from '../../testing/server';
import { readSettings } from '../settings';
import { createApp } from './create-app';

const appWith = (env) =>
  createApp(
    { ...services, settings: readSettings(env) },
    { routes, pages: [], alwaysOpenPages: [], authenticate, assets },
  );

test('only widget operations and embed scripts are open to other origins, errors included', async () => {
  const allowed = async (path, method = 'GET') =>
    (await fetch(origin + path, { method })).headers.get('access-control-allow-origin');
  expect(await allowed('/api/v2/public/jobs/999999999')).toBe('*');
  expect(await allowed('/api/v2/public/jobs/1/applications', 'OPTIONS')).toBe('*');
  expect(await allowed('/embed/jobboard.js')).toBe('*');
  expect(await allowed('/api/v2/login', 'OPTIONS')).toBeNull();
  expect(await allowed('/api/v2/outbox')).toBeNull();
});

test('hashed assets are kept for a year, the embed script briefly, and pages and answers not at all', async () => {
  const paths = [
    '/assets/app-1234.js',
    '/embed/jobboard.js',
    '/login',
    '/api/v2/provinces',
    '/assets/gone.js',
  ];
  const responses = await Promise.all(paths.map((path) => fetch(origin + path)));
  expect(responses.map(({ headers }) => headers.get('cache-control'))).toEqual([
    'public, max-age=31536000, immutable',
    'public, max-age=300',
    'no-cache',
    'no-store',
    'no-store',
  ]);
});

test('any page is the app, under a strict policy, and an unknown call is a JSON 404', async () => {
  for (const path of ['/', '/jobs/pipeline?jobId=1']) {
    const page = await fetch(origin + path);
    expect([page.status, await page.text()]).toEqual([200, 'index.html']);
    expect(page.headers.get('content-security-policy')).toMatch(
      /script-src 'self' 'wasm-unsafe-eval';.*frame-ancestors 'none'/,
    );
  }
  expect(await (await fetch(`${origin}/api/v2/nothing`)).json()).toEqual({
    code: 404,
    message: 'صفحه پیدا نشد',
  });
});

test.each([
  ['{"a":', 'application/json', 400],
  ['', 'application/json', 422],
  ['[1]', 'application/json', 400],
  ['{"username":{"a":1},"password":[]}', 'application/json', 422],
  [`"${'x'.repeat(2 ** 20)}"`, 'application/json', 413],
  ['a=1', 'text/plain', 415],
  ['--x--', 'multipart/form-data; boundary=x', 415],
])('a malformed body (%#) gets a worded refusal', async (body, type, code) => {
  const response = await fetch(`${origin}/api/v2/login`, {
    method: 'POST',
    body,
    headers: { 'content-type': type },
  });
  expect(response.status).toBe(code);
  expect(await response.json()).toMatchObject({ code, message: expect.stringMatching(/[آ-ی]/) });
});

test('an upload that is cut short is the sender’s fault, not a server error', async () => {
  const body =
    '--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF-1.4';
  const headers = { 'content-type': 'multipart/form-data; boundary=x' };
  expect(
    (await fetch(`${origin}/api/v2/public/jobs/1/applications`, { method: 'POST', body, headers }))
      .status,
  ).toBe(400);
});

test('the OpenAPI document describes every operation, and its page is served by us', async () => {
  const { paths } = await (await fetch(`${origin}/api/openapi.json`)).json();
  for (const { name, operation } of contract) {
    expect(paths[operation.path][operation.method.toLowerCase()].operationId).toBe(name);
  }
  expect(paths['/api/v2/resumes/{id}/steps'].put).toMatchObject({
    parameters: [{ name: 'id', in: 'path', required: true }],
    requestBody: { content: { 'application/json': { schema: { required: ['newStepId'] } } } },
    responses: {
      200: {
        content: { 'application/json': { schema: { properties: { code: { const: 211 } } } } },
      },
    },
  });
  expect(await (await fetch(`${origin}/api/docs`)).text()).toMatch(
    /src="[./]*\/api\/docs\/static\/swagger-ui-bundle/,
  );
});

test('local mode answers only at a loopback name; production anywhere, with no outbox', async () => {
  const [local, production] = [await appWith({}), await appWith(productionSettings)];
  const get = (app, url, host) => app.inject({ url, headers: { host } });
  expect((await get(local, '/api/v2/outbox', 'localhost:3000')).statusCode).toBe(200);
  expect((await get(local, '/api/v2/outbox', 'localhost.example.com')).statusCode).toBe(403);
  expect((await get(production, '/api/v2/outbox', 'jazb.example.com')).statusCode).toBe(404);
  expect((await get(production, '/api/v2/installation', 'jazb.example.com')).json()).toMatchObject({
    mode: 'production',
    demoLogin: null,
  });
});
