import { logIn } from '@jazb/core/contract/auth';
import {
  changeOperatorPassword,
  getOperator,
  logInOperator,
  refreshOperatorTokens,
} from '@jazb/core/contract/operator-auth';
import { expect, test } from 'vitest';
import { carryOut } from '../../commands/operator';
import { newCompany, newPerson, password } from '../../testing/factories';
import { anyone, clientOf, services } from '../../testing/server';

const jazbOperator = (...args) => carryOut(services.database, args);
const passwordIn = (printed) => printed.split('\n').at(-1);

async function enter(username, typed) {
  return clientOf((await anyone.call(logInOperator, { username, password: typed })).access_token);
}

test('the command adds an operator, gives them a new password, and removes them', async () => {
  const { email } = newPerson();
  const first = passwordIn(await jazbOperator('add', email.toUpperCase(), '--name', 'رها نیک‌نام'));
  const before = await enter(email, first);
  expect(await before.call(getOperator, {})).toMatchObject({ name: 'رها نیک‌نام' });
  await expect(jazbOperator('add', email)).rejects.toThrow('is an operator already');

  const after = await enter(email, passwordIn(await jazbOperator('reset', email)));
  expect((await before.attempt(getOperator, {})).code).toBe(401);
  expect((await anyone.attempt(logInOperator, { username: email, password: first })).code).toBe(
    401,
  );

  await jazbOperator('remove', email);
  expect((await after.attempt(getOperator, {})).code).toBe(401);
  await expect(jazbOperator('reset', email)).rejects.toThrow('is not an operator');
  await expect(jazbOperator('add', 'nonsense')).rejects.toThrow('not an email address');
  await expect(jazbOperator('add')).rejects.toThrow('Usage');
});

test("an operator's account and an employer's open nothing of each other's", async () => {
  const senior = await newCompany();
  const username = senior.email;
  const own = passwordIn(await jazbOperator('add', username));
  expect((await anyone.attempt(logInOperator, { username, password })).code).toBe(401);
  expect((await anyone.attempt(logIn, { username, password: own })).code).toBe(401);
  const refreshToken = senior.grant.refresh_token;
  expect((await anyone.attempt(refreshOperatorTokens, { refreshToken })).code).toBe(401);

  const [here, there] = [await enter(username, own), await enter(username, own)];
  const wrong = await here.attempt(changeOperatorPassword, { currentPassword: password, password });
  expect(wrong.errors).toHaveProperty('currentPassword');
  await here.call(changeOperatorPassword, { currentPassword: own, password: 'another-one' });
  expect((await there.attempt(getOperator, {})).code).toBe(401);
  expect((await here.attempt(getOperator, {})).code).toBe(200);
});
