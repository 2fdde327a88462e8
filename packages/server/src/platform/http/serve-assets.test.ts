import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { precompress } from '../../../precompress';
import { assets, origin } from '../../testing/server';

const forAYear = 'public, max-age=31536000, immutable';
const get = (path, accepted = 'gzip, br') =>
  fetch(origin + path, { headers: { 'accept-encoding': accepted } });

test('a script is sent as it was compressed by the build, in an encoding that was asked for', async () => {
  writeFileSync(join(assets.admin, 'assets/page-1a.js'), 'سلام');
  await precompress(assets.admin);
  const encodings = {
    'gzip, deflate, br': 'br',
    gzip: 'gzip',
    'br;q=0, gzip': 'gzip',
    identity: null,
  };
  for (const [accepted, encoding] of Object.entries(encodings)) {
    const response = await get('/assets/page-1a.js', accepted);
    expect([response.headers.get('content-encoding'), await response.text()]).toEqual([
      encoding,
      'سلام',
    ]);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toBe(forAYear);
  }
  expect((await get('/assets/page-1a.js')).headers.get('vary')).toMatch(/accept-encoding/i);
});

test("a loader names its widget by content, and only today's name is kept for a year", async () => {
  writeFileSync(join(assets.embed, 'jobboard.js'), '/embed/jobboard-runner.js');
  const release = async (source) => {
    writeFileSync(join(assets.embed, 'jobboard-runner.js'), source);
    await precompress(assets.embed);
    return (await get('/embed/jobboard.js')).text();
  };
  const [old, current] = [await release('one'), await release('two')];
  for (const accepted of ['br', 'identity']) {
    for (const [url, kept] of [
      [current, forAYear],
      [old, 'public, max-age=300'],
      ['/embed/jobboard-runner.js', 'public, max-age=300'],
    ]) {
      const response = await get(url, accepted);
      expect([await response.text(), response.headers.get('cache-control')], url).toEqual([
        'two',
        kept,
      ]);
      expect(response.headers.get('access-control-allow-origin')).toBe('*');
    }
  }
});
