import { translators } from '@jazb/core/i18n';
import { expect, test } from 'vitest';
import { digest } from '../../platform/secrets';
import { messagesTo, newPerson } from '../../testing/factories';
import { codeSentTo } from '../../testing/seekers';
import { query, services } from '../../testing/server';
import { requireCode, sendCode } from './codes';

/** An address and a purpose of its own, so that using them up stops no other test. */
function newSender() {
  const purpose = `purpose ${newPerson().mobile}`;
  const context = { ...services, i18n: translators.en, ip: `address ${newPerson().mobile}` };
  const outcomeOf = (attempt) =>
    attempt.then(
      () => 'accepted',
      (refusal) => refusal.reason.describe(translators.en),
    );
  return {
    purpose,
    ip: context.ip,
    send: (recipient = newPerson().mobile) =>
      outcomeOf(sendCode(context, { purpose, recipient }, 'Code:')),
    check: (recipient, code) => outcomeOf(requireCode(context, { purpose, recipient }, code)),
  };
}

const setCount = (limit, subject, count) =>
  query`update rate_limits set count = ${count} where key = ${digest(`${limit}:${subject}`)}`;
const letPass = (limit, subject) =>
  query`update rate_limits set resets_at = now() - interval '1 second' where key = ${digest(`${limit}:${subject}`)}`;
const refused = expect.stringContaining('Too many attempts');

test('a code serves one purpose, gives way to the next, and expires', async () => {
  const { send, check, purpose } = newSender();
  const { mobile } = newPerson();
  await send(mobile);
  const code = await codeSentTo(mobile);
  expect(await check(mobile, code)).toBe('accepted');
  expect(await newSender().check(mobile, code)).toContain('expired');

  await send(mobile);
  const next = await codeSentTo(mobile);
  if (next !== code) expect(await check(mobile, code)).toBe('The verification code is wrong');
  await query`update verification_codes set expires_at = now() - interval '1 second' where subject = ${digest(`${purpose} ${mobile}`)}`;
  expect(await check(mobile, next)).toContain('expired');
});

test('after five wrong tries even the right code is refused', async () => {
  const { send, check } = newSender();
  const { mobile } = newPerson();
  await send(mobile);
  for (let tries = 0; tries < 5; tries++) expect(await check(mobile, '000000')).toContain('wrong');
  expect(await check(mobile, await codeSentTo(mobile))).toEqual(refused);
});

test('a number gets three codes in ten minutes and ten in a day, whoever asks', async () => {
  const { mobile } = newPerson();
  for (let sent = 1; sent <= 10; sent++) {
    expect(await newSender().send(mobile)).toBe('accepted');
    if (sent % 3 > 0) continue;
    expect(await newSender().send(mobile)).toEqual(refused);
    await letPass('code-number', mobile);
  }
  expect(await newSender().send(mobile)).toEqual(refused);
  expect(await messagesTo(mobile)).toHaveLength(10);
});

test.each([
  ['an address asks for 200 codes an hour', 'code-address', 'ip', 200],
  ['a purpose sends 2,000 codes a day', 'code-purpose', 'purpose', 2000],
])('%s, and no more', async (_, limit, subject, cap) => {
  const sender = newSender();
  await sender.send();
  await setCount(limit, sender[subject], cap - 1);
  expect(await sender.send()).toBe('accepted');
  const { mobile } = newPerson();
  expect(await sender.send(mobile)).toEqual(refused);
  expect(await messagesTo(mobile)).toEqual([]);
  expect(await newSender().send()).toBe('accepted');
});
