import { Readable } from 'node:stream';
import { fold } from '@jazb/core';
import { expect, test } from 'vitest';
import { readResume } from '../platform/reading/read-resume';
import { inventApplicant } from './demo-applicants';
import { demoJobs } from './demo-jobs';
import { drawResumePdf } from './draw-resume-pdf';
import { createRandom } from './random';

test.each(demoJobs)("the demo's resumes read back as they were written: %#", async (job) => {
  const random = createRandom(job.applicants);
  for (let serial = 0; serial < 4; serial++) {
    const person = inventApplicant(job, serial, random);
    const { firstName, lastName, mobile, email, records } = person;
    const reading = await readResume(Readable.from([await drawResumePdf(person)]));
    expect(reading).toMatchObject({ firstName, lastName, mobile, email });
    expect(reading.records.education).toEqual(records.education);
    const written = [records.experience[0].description, ...records.skills.map(({ name }) => name)];
    for (const phrase of written) expect(fold(reading.text)).toContain(fold(phrase));
  }
});
