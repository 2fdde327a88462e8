import { expect, test } from 'vitest';
import { mayCall } from './networks';

test.each([
  ...['0.0.0.0', '10.1.2.3', '100.64.0.1', '127.0.0.1', '127.9.9.9', '169.254.1.1'],
  ...['172.16.0.1', '172.31.255.255', '192.168.1.1', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fc00::1', 'fd12::1', 'fe80::1', 'fec0::1', 'ff02::1', '::7f00:1'],
  ...['::ffff:127.0.0.1', '::ffff:a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ...['0x7f.1', '2130706433', 'localhost', ''],
])('%j is refused', (address) => {
  expect(mayCall(address, [])).toBe(false);
});

test.each(['5.6.7.8', '172.15.255.255', '172.32.0.0', '::ffff:5.6.7.8', '2a00:1:2::3'])(
  '%s is public',
  (address) => {
    expect(mayCall(address, [])).toBe(true);
  },
);

test("the operator's networks let in themselves and nothing else", () => {
  const allowed = ['10.1.0.0/16', 'fd12::/16'];
  const verdicts = ['10.1.2.3', '::ffff:10.1.2.3', 'fd12::1', '10.2.0.1', '127.0.0.1', 'fd13::1'];
  expect(verdicts.map((each) => mayCall(each, allowed))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
