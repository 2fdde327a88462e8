import type { StoredDetails } from '../../modules/resumes/tables';
import { inventApplicant } from '../demo-applicants';
import type { DemoJob } from '../demo-jobs';
import type { Random } from '../random';
import * as words from './crowd-words';

const prefixes = ['10', '11', '15', '16', '17', '18', '36', '37', '38', '39', '01', '02', '21'];

/** No two serials below ten million share a number, and neighbours look nothing alike. */
export function mobileOf(serial: number): string {
  const digits = String((serial * 7_368_787) % 10_000_000).padStart(7, '0');
  return `09${prefixes[serial % prefixes.length]}${digits}`;
}

/** A demo applicant with a name from a wider choice, and about 1.5 kB of text. */
export function inventPerson(job: DemoJob, serial: number, random: Random): StoredDetails {
  const { pick, between, some } = random;
  const person = inventApplicant({ ...job, experienceYears: between(0, 14) }, serial, random);
  const { experience = [], education = [], languages = [] } = person.records;
  const names = words.firstNames[(person.genderId ?? 1) - 1] ?? [];
  const feat = (): string =>
    `${pick(words.deeds)} ${pick(words.subjects)} ${pick(words.outcomes)}.`;
  const degreeId = pick([2, 3, 4, 4, 4, 4, 5, 5]);
  const pastime = between(1, 100) === 1 ? [`سرگرمی من ${pick(words.pastimes)} است.`] : [];

  return {
    ...person,
    firstName: pick(names.slice(0, between(10, names.length * 2))),
    lastName: pick(words.familyStems) + pick(words.familyEndings),
    mobile: mobileOf(serial),
    email: `applicant${serial}@example.com`,
    cityId: pick([job.cityId, pick(words.cityIds)]),
    degreeId,
    coverLetter: [
      `همکارانم مرا ${some(words.traits, 2).join(' و ')} می‌دانند.`,
      ...some(words.wishes, 3),
      ...pastime,
    ].join(' '),
    records: {
      ...person.records,
      experience: experience.map((row) => ({
        ...row,
        company: `${pick(words.employerKinds)} ${pick(words.employerNames)}`,
        description: `${pick(job.duties)}. ${Array.from({ length: 4 }, feat).join(' ')}`,
      })),
      education: education.map((row) => ({
        ...row,
        degreeId,
        institute: `دانشگاه ${pick(words.universityTowns)}`,
      })),
      languages: [...languages, { name: pick(words.languages), levelId: between(1, 3) }],
    },
  };
}
