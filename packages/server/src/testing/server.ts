// The server that every test file shares: on PGlite, or on PostgreSQL with TEST_DATABASE_URL.
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@jazb/core/client';
import { sql } from 'drizzle-orm';
import { expect, inject, onTestFinished } from 'vitest';
import { chooseProviders } from '../modules/messages/choose-providers';
import { openServices } from '../open-services';
import { createLogger } from '../platform/logger';
import { readSettings } from '../platform/settings';
import { startServer } from '../start-server';

export const dataDir = mkdtempSync(join(inject('scratchFolder'), 'data-'));
export const assets = {
  admin: join(dataDir, 'admin'),
  jobseeker: join(dataDir, 'jobseeker'),
  embed: join(dataDir, 'embed'),
};
for (const [folder, file] of [
  [assets.admin, 'index.html'],
  [join(assets.admin, 'assets'), 'app-1234.js'],
  [assets.embed, 'jobboard.js'],
]) {
  mkdirSync(folder);
  writeFileSync(join(folder, file), file);
}
cpSync(
  join(import.meta.dirname, '../../../jobseeker/index.html'),
  join(assets.jobseeker, 'index.html'),
);

export const logLines: string[] = [];
const env = { DATA_DIR: dataDir, PORT: '0', DATABASE_URL: process.env.TEST_DATABASE_URL };
const opened = await openServices(
  readSettings(env),
  createLogger('info', { write: (line) => logLines.push(line) }),
  join(import.meta.dirname, '../../migrations'),
);
export const { services } = opened;
export const { address: origin } = await startServer(opened, assets);

/** `call` throws on a failure, and `attempt` returns it, so that either can be asserted on. */
export function clientOf(token = '', locale = 'en') {
  const call = createClient({
    origin,
    getLocale: () => locale,
    authorise: (send) => send(token ? { authorization: `Bearer ${token}` } : {}),
  });
  const attempt = (operation, input = {}) =>
    call(operation, input).catch(({ code, message, errors }) => ({ code, message, errors }));
  return { token, call: (operation, input = {}) => call(operation, input), attempt };
}

export const anyone = clientOf();

/** Sends an operation as multipart. `files` is a list of `[field, name, bytes]`. */
export async function upload(operation, input, files, token = '') {
  const body = new FormData();
  for (const [key, value] of Object.entries(input)) {
    body.append(key, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  for (const [field, name, bytes] of files) body.append(field, new Blob([bytes]), name);
  const response = await fetch(origin + operation.path.replace('{id}', input.id), {
    method: operation.method,
    headers: { 'accept-language': 'en', authorization: `Bearer ${token}` },
    body,
  });
  return response.json();
}

/** For what no operation can do or show, such as letting time pass. */
export async function query(strings, ...values) {
  const { rows } = await services.database.asSystem('platform', ({ db }) =>
    db.execute(sql(strings, ...values)),
  );
  return rows;
}

/** Waits until the queue has done everything that is due. */
export async function queueIsIdle() {
  const due = () =>
    query`select 1 from pgboss.job where state < 'completed' and start_after <= now()`;
  await expect.poll(due).toEqual([]);
}

/** Runs the rest of this test as if the server had been started with these settings. */
export function useSettings(extra) {
  const before = { settings: { ...services.settings }, providers: { ...services.providers } };
  const settings = { ...readSettings({ ...env, ...extra }), publicUrl: origin };
  Object.assign(services.settings, settings);
  Object.assign(services.providers, chooseProviders(settings, services.database, services.health));
  onTestFinished(() => {
    Object.assign(services.settings, before.settings);
    Object.assign(services.providers, before.providers);
  });
}

export const productionSettings = {
  NODE_ENV: 'production',
  PUBLIC_URL: 'https://jazb.example.com',
  DATABASE_URL: 'postgres://127.0.0.1/unused',
  SECRET_KEY: 'k'.repeat(32),
};
