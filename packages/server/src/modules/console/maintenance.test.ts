import { contract } from '@jazb/core/contract';
import { getInstallation } from '@jazb/core/contract/installation';
import { setMaintenance } from '@jazb/core/contract/operator-installation';
import { getProfile } from '@jazb/core/contract/profile';
import { expect, onTestFinished, test } from 'vitest';
import { createMaintenance } from '../../platform/maintenance/maintenance';
import { newCompany, newOperator } from '../../testing/factories';
import { anyone, origin, services } from '../../testing/server';

const operator = await newOperator();
const message = 'تا ساعت ۲۳ <b>برمی‌گردیم</b>';

// No other test runs on this server meanwhile: a worker takes its files one at a time.
async function startMaintenance() {
  onTestFinished(() => operator.call(setMaintenance, { isOn: false }));
  await operator.call(setMaintenance, { isOn: true, message });
}

test("every operation answers 503 but the operator's and these", async () => {
  await startMaintenance();
  const open = [];
  for (const { name, operation } of contract) {
    const { method, path, access } = operation;
    const { status, headers } = await fetch(origin + path.replace(/\{\w+\}/g, '1'), { method });
    if (access.caller === 'operator') expect(status, name).toBe(401);
    else if (status !== 503) open.push(name);
    if (access.caller === 'widget')
      expect(headers.get('access-control-allow-origin'), name).toBe('*');
  }
  expect(open.sort()).toEqual([
    'finishSitting',
    'getInstallation',
    'getSitting',
    'logInOperator',
    'readImage',
    'readSupportFile',
    'refreshOperatorTokens',
    'saveAnswers',
  ]);
});

test('public pages answer 503 with the message as text, while assets and the apps load', async () => {
  await startMaintenance();
  for (const path of [
    '/job',
    '/nano',
    '/jobOpportunity?company=demo',
    '/personality-test/1',
    '/sitemap.xml',
  ]) {
    const response = await fetch(origin + path);
    expect([response.status, response.headers.get('retry-after')], path).toEqual([503, '60']);
    expect(await response.text()).toContain('&#60;b&#62;برمی‌گردیم');
  }
  for (const path of [
    '/healthz',
    '/robots.txt',
    '/assets/app-1234.js',
    '/embed/jobboard.js',
    '/operator',
    '/maintenance',
  ]) {
    expect((await fetch(origin + path)).status, path).toBe(200);
  }
  expect((await anyone.call(getInstallation)).maintenance).toMatchObject({ message });
});

test("another process's switch takes hold here, and a session outlives it", async () => {
  const senior = await newCompany();
  const elsewhere = createMaintenance(services.database);
  onTestFinished(() => services.maintenance.set(false, null));
  const answer = () => senior.attempt(getProfile);

  await elsewhere.set(true, message);
  await expect.poll(answer).toMatchObject({ code: 503, message: expect.stringContaining(message) });
  await elsewhere.set(false, null);
  await expect.poll(answer).toMatchObject({ code: 200 });
});
