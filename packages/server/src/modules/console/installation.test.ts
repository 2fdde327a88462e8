import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { autoLogIn, preRegister } from '@jazb/core/contract/auth';
import * as api from '@jazb/core/contract/operator-installation';
import { expect, test } from 'vitest';
import { faultOf } from '../../platform/fault';
import { newCompany, newOperator, newPerson, tokenSentTo } from '../../testing/factories';
import { newFailedTask } from '../../testing/failed-tasks';
import { useMailServer } from '../../testing/mail-server';
import {
  anyone,
  dataDir,
  productionSettings,
  query,
  queueIsIdle,
  services,
  useSettings,
} from '../../testing/server';
import { useGateway } from '../../testing/sms-gateways';

const operator = await newOperator();

async function healthOf(provider) {
  await services.health.flush();
  return (await operator.call(api.listProviderHealth)).data.find(({ id }) => id === provider);
}

test('a pre-registration is followed from its link to its company', async () => {
  const [person, idler] = [newPerson(), newPerson()];
  const statusOf = async ({ email }) =>
    (await operator.call(api.listPreRegistrations)).data.find((each) => each.email === email)
      .status;
  await anyone.call(preRegister, person);
  await anyone.call(preRegister, idler);
  await query`update pre_registrations set expires_at = now() - interval '1 second' where email = ${idler.email}`;
  expect([await statusOf(person), await statusOf(idler)]).toEqual(['sent', 'expired']);
  await anyone.call(autoLogIn, { token: await tokenSentTo(person.email) });
  expect(await statusOf(person)).toBe('opened');
  await newCompany(person);
  expect(await statusOf(person)).toBe('registered');
});

test('a failed job shows its fault and nothing that it carried, and runs again on demand', async () => {
  // A file cannot be removed while a folder has its name.
  const key = 'zz-sara-karimi';
  const obstacle = join(dataDir, 'files', 'zz', key);
  mkdirSync(obstacle, { recursive: true });
  const id = await newFailedTask('remove-files', { keys: [key] });
  const listed = async () =>
    (await operator.call(api.listFailedTasks)).data.find((each) => each.id === id);

  await operator.call(api.retryFailedTask, { id });
  await expect.poll(listed).toEqual({
    id,
    kind: 'remove-files',
    lane: 'chores',
    attempts: 2,
    failedAt: expect.toSatisfy((time) => Math.abs(Date.parse(time) - Date.now()) < 600_000),
    fault: expect.stringMatching(/^\w+ ERR_FS_EISDIR$/),
  });

  rmSync(obstacle, { recursive: true });
  await operator.call(api.retryFailedTask, { id });
  await queueIsIdle();
  expect(await query`select state from pgboss.job where id = ${id}`).toEqual([
    { state: 'completed' },
  ]);
  expect((await operator.attempt(api.retryFailedTask, { id })).code).toBe(404);

  const hopeless = await newFailedTask('remove-files', null);
  await operator.call(api.dismissFailedTask, { id: hopeless });
  expect(await query`select from pgboss.job where id = ${hopeless}`).toEqual([]);
});

test("a library's message never reaches the operator, at any depth", () => {
  const cause = Object.assign(new Error('Key (name)=(Sara Karimi) exists'), { code: '23505' });
  expect(faultOf(new TypeError('params: Sara Karimi', { cause }))).toBe('TypeError: Error 23505');
  expect(faultOf('Sara Karimi')).toBe('String');
});

test('each provider says whether it is set up', async () => {
  expect(await healthOf('sms')).toMatchObject({ setUp: 'simulated' });
  useSettings({ ...productionSettings, BILLING: 'off' });
  expect(await healthOf('sms')).toMatchObject({ setUp: 'missing' });
  expect(await healthOf('payment')).toBeUndefined();
});

test("storage's failures and successes are recorded, but not an upload that is broken off", async () => {
  await expect(services.storage.read('no-such-key')).rejects.toThrow();
  const failed = await healthOf('storage');
  expect(failed.fault).toBe('Error ENOENT');

  async function* brokenOff() {
    yield Buffer.from('half');
    throw new RangeError('aborted');
  }
  await expect(services.storage.write('broken-off', brokenOff())).rejects.toThrow('aborted');
  async function* whole() {
    yield Buffer.from('whole');
  }
  await services.storage.write('whole', whole());
  const { succeededAt, failedAt } = await healthOf('storage');
  expect(failedAt).toBe(failed.failedAt);
  expect(succeededAt > failedAt).toBe(true);
});

test.each([
  ['sms', () => useGateway('kavenegar'), 'The SMS gateway gave no readable answer (SyntaxError)'],
  ['email', useMailServer, 'Error EENVELOPE 451'],
])('%s is judged by what its provider answers', async (name, useProvider, fault) => {
  const provider = Object.assign(await useProvider(), { isBroken: true, refuseWith: 451 });
  await anyone.call(preRegister, newPerson());
  await queueIsIdle();
  expect(await healthOf(name)).toMatchObject({ setUp: 'configured', fault });

  Object.assign(provider, { isBroken: false, refuseWith: 0 });
  await query`update pgboss.job set start_after = now() where state = 'retry' and name = 'codes'`;
  await queueIsIdle();
  const { succeededAt, failedAt } = await healthOf(name);
  expect(succeededAt > failedAt).toBe(true);
});
