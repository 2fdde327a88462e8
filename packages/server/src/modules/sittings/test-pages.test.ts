import { expect, test } from 'vitest';
import { origin } from '../../testing/server';

test.each([
  ['/pt/3?lang=en', '/personality-test/3?lang=en'],
  ['/pt/s3cret/12/3', '/personality-test/3/s3cret/12'],
  ['/ct/12/101/s3cret', '/custom-test/101/s3cret/12'],
  ['/ct/12/101/%2F%0Aa', '/custom-test/101/%2F%0Aa/12'],
])('%s leads to %s, which may be framed but not indexed or referred from', async (short, path) => {
  const page = await fetch(origin + short);
  expect([page.status, page.url]).toEqual([200, origin + path]);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
    'cache-control': 'no-store',
    'content-security-policy': expect.stringContaining('frame-ancestors *'),
  });
});

test('the address gives the widget its options as text, and cannot name another host', async () => {
  const path = '/custom-test/101/%22%3E%3Cb%3E/12?company="><b>&host=//example.com&theme=dark';
  const html = await (await fetch(origin + path)).text();
  const escaped = '&#34;&#62;&#60;b&#62;';
  expect(html).toContain(
    `<div data-jazb-test data-test="101" data-link-id="${escaped}" data-resume-id="12" data-company="${escaped}" data-theme="dark">`,
  );
  expect(html).not.toContain('<b>');
});

test.each(['/custom-test/answers/101/12', '/custom-test/answer/101/12/7'])(
  "%s stays the employer app's",
  async (path) => {
    expect(await (await fetch(origin + path)).text()).toBe('index.html');
  },
);
