import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '@jazb/core';
import { describe, expect, test } from 'vitest';
import { readResume } from './read-resume';

const fixtures = join(import.meta.dirname, 'fixtures');
const key = (text) => text && fold(text).replaceAll(' ', '');

describe.each(['producers'])('the resumes in %s', (folder) => {
  const truths = JSON.parse(readFileSync(join(fixtures, folder, 'truth.json'), 'utf8'));

  test.each(truths)('$file', async (truth) => {
    const reading = await readResume(createReadStream(join(fixtures, folder, truth.file)));
    expect(reading).toMatchObject({
      status: truth.expect,
      mobile: truth.mobile,
      email: truth.email,
    });
    expect(key(reading.firstName)).toBe(key(truth.firstName));
    expect(key(reading.lastName)).toBe(key(truth.lastName));
    for (const phrase of truth.mustFind) expect(key(reading.text)).toContain(key(phrase));
  });
});
