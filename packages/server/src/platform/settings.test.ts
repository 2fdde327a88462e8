import { expect, test } from 'vitest';
import { readSettings } from './settings';

test('with nothing set, it is local mode on loopback', () => {
  expect(readSettings({})).toMatchObject({
    mode: 'local',
    host: '127.0.0.1',
    port: 3000,
    databaseUrl: null,
  });
});

test.each([
  [
    { NODE_ENV: 'production' },
    /PUBLIC_URL is required.*DATABASE_URL is required.*SECRET_KEY is required/s,
  ],
  [{ HOST: '0.0.0.0' }, 'HOST must be a loopback address'],
  [{ PUBLIC_URL: 'https://jazb.example.com' }, 'PUBLIC_URL must be a loopback address'],
  [{ PUBLIC_URL: 'http://localhost/jazb' }, 'PUBLIC_URL must be an http(s) address with no path'],
  [{ PORT: '80a', SECRET_KEY: 'short' }, /PORT must be.*SECRET_KEY must be/s],
  [{ SMTP_URL: 'smtp://127.0.0.1' }, 'MAIL_FROM is required with SMTP_URL'],
])('refuses %j and names the setting', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
