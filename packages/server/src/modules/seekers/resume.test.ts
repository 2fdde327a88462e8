import { readFileSync } from 'node:fs';
import { logOutSeeker } from '@jazb/core/contract/seeker-auth';
import * as api from '@jazb/core/contract/seeker-resume';
import { validate } from '@jsonresume/schema';
import { expect, test } from 'vitest';
import { drawResumePdf } from '../../demo/draw-resume-pdf';
import { newSeeker, pdf, png } from '../../testing/factories';
import { saveFile } from '../../testing/seekers';
import { origin } from '../../testing/server';

const records = {
  experience: [
    {
      title: 'حسابدار',
      company: 'آبان',
      startYear: '۱۳۹۸',
      endYear: 1402,
      description: 'بستن حساب‌ها',
    },
  ],
  education: [{ field: 'حسابداری', degreeId: 4, institute: 'دانشگاه تهران', endYear: 1397 }],
  skills: [{ name: 'اکسل', levelId: 3 }, { name: 'سپیدار' }, { name: 'مالیات' }],
  languages: [{ name: 'انگلیسی', levelId: 2 }],
  courses: [{ title: 'ارزش افزوده', year: 1400 }],
  projects: [{ title: 'انبار', url: 'example.com/پروژه|۱', year: 1401 }],
  honors: [{ title: 'رتبه اول', year: 1396 }],
  links: [{ title: 'LinkedIn', url: 'https://example.com/in/negar' }],
};
const personal = { firstName: 'نگار', lastName: 'راد', genderId: 1, birthDate: '1995-04-01' };

async function withFullResume() {
  const seeker = await newSeeker();
  for (const [section, rows] of Object.entries(records))
    await seeker.call(api.saveResumeRecords, { section, version: 0, rows });
  await seeker.call(api.savePersonalData, { ...personal, version: 0 });
  await seeker.call(api.saveContactData, { email: 'negar@example.com', cityId: 394, version: 0 });
  return seeker;
}

test('the meter starts at nothing, says what is missing, and reaches 100', async () => {
  const { completeness } = await (await newSeeker()).call(api.getSeekerResume);
  expect([completeness.percent, completeness.missing[0]]).toEqual([0, 'experience']);
  const seeker = await withFullResume();
  expect((await seeker.call(api.getSeekerResume)).completeness).toEqual({
    percent: 90,
    missing: ['file'],
  });
  await saveFile(seeker, png, 'cv.png');
  expect((await seeker.call(api.getSeekerResume)).completeness).toEqual({
    percent: 100,
    missing: [],
  });
});

test('bad input is refused under its own field', async () => {
  const seeker = await newSeeker();
  const faultsOf = async (operation, input) =>
    Object.keys((await seeker.attempt(operation, { version: 0, ...input })).errors);
  const rows = [
    {},
    { title: 'x', startYear: 2019 },
    { title: 'x', company: 'y', startYear: 1400, endYear: 1399 },
  ];
  expect(await faultsOf(api.saveResumeRecords, { section: 'experience', rows })).toEqual([
    'rows.1.company',
    'rows.1.startYear',
    'rows.2.endYear',
  ]);
  expect(await faultsOf(api.savePersonalData, { ...personal, birthDate: '2090-01-01' })).toEqual([
    'birthDate',
  ]);
  expect(await faultsOf(api.savePersonalData, { ...personal, categoryId: 999 })).toEqual([
    'categoryId',
  ]);
  expect(await faultsOf(api.saveContactData, { cityId: 99_999 })).toEqual(['cityId']);
  expect((await saveFile(seeker, Buffer.from('MZ program'), 'cv.pdf')).errors).toHaveProperty(
    'file',
  );
});

test('two tabs keep different sections, and the later is stopped on the same one', async () => {
  const seeker = await newSeeker();
  const save = async (section, name, version = 0) =>
    (await seeker.attempt(api.saveResumeRecords, { section, version, rows: [{ name }] })).code;
  const codes = await Promise.all([
    save('skills', 'a'),
    save('skills', 'b'),
    save('languages', 'c'),
  ]);
  expect(codes.toSorted()).toEqual([204, 204, 409]);
  const { skills, languages, versions } = await seeker.call(api.getSeekerResume);
  expect([skills.length, languages.length, versions.skills]).toEqual([1, 1, 1]);
  expect(await save('skills', skills[0].name), 'a retry').toBe(204);
  expect(await save('skills', 'd', 1)).toBe(204);
});

test('a file is read without changing the resume, and what it says only adds', async () => {
  const seeker = await newSeeker();
  await seeker.call(api.saveResumeRecords, {
    section: 'skills',
    version: 0,
    rows: [{ name: 'اكسل', levelId: 4 }],
  });
  const inFile = {
    firstName: 'مریم',
    lastName: 'کاظمی',
    mobile: '09121234567',
    email: 'maryam@example.com',
    cityId: 394,
  };
  const drawn = await drawResumePdf({
    ...inFile,
    records: { ...records, experience: [{ ...records.experience[0], startYear: 1398 }] },
  });
  const { reading } = await saveFile(seeker, drawn);
  expect(reading).toMatchObject({ status: 'parsed', firstName: 'مریم', email: inFile.email });
  expect(await seeker.call(api.getSeekerResume)).toMatchObject({
    experience: [],
    contact: { email: null },
  });

  await seeker.call(api.addToSeekerResume, reading);
  expect(await seeker.call(api.addToSeekerResume, reading)).toMatchObject({
    personal: { firstName: seeker.firstName },
    contact: { email: inFile.email, mobile: seeker.mobile },
    skills: [{ name: 'اكسل', levelId: 4 }, { name: 'سپیدار' }, { name: 'مالیات' }],
    experience: [{ title: 'حسابدار' }],
    versions: { skills: 2, personal: 0 },
  });
});

test('a file that cannot be read is kept, and its link dies with the session', async () => {
  const seeker = await newSeeker();
  const locked = readFileSync(
    new URL('../../platform/reading/fixtures/producers/password-protected.pdf', import.meta.url),
  );
  expect((await saveFile(seeker, locked)).reading.status).toBe('encrypted');
  await saveFile(seeker);
  const { url } = await seeker.call(api.getSeekerFileLink);
  expect(Buffer.from(await (await fetch(origin + url)).arrayBuffer())).toEqual(pdf);
  await seeker.call(logOutSeeker);
  expect((await fetch(origin + url)).status).toBe(401);
});

test('the JSON Resume export follows its schema, with Gregorian years', async () => {
  const faultsOf = (resume) => validate(resume, (errors) => errors?.map(String) ?? []);
  expect(faultsOf({ basics: { email: null } })).not.toEqual([]);
  expect(faultsOf((await (await newSeeker()).call(api.exportJsonResume)).resume)).toEqual([]);

  const { resume } = await (await withFullResume()).call(api.exportJsonResume);
  expect(faultsOf(resume)).toEqual([]);
  expect(resume).toMatchObject({
    basics: { name: 'نگار راد', location: { city: 'Tehran', countryCode: 'IR' } },
    work: [{ name: 'آبان', position: 'حسابدار', startDate: '2019', endDate: '2023' }],
    education: [{ studyType: "Bachelor's", endDate: '2018' }],
    certificates: [{ date: '2021' }],
    projects: [{ endDate: '2022' }],
    awards: [{ date: '2017' }],
    languages: [{ fluency: 'Intermediate' }],
  });
});
