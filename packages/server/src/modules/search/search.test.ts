import { readFileSync } from 'node:fs';
import { matchesSearch } from '@jazb/core';
import { getFileText } from '@jazb/core/contract/files';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import { getResume, listResumes, updateResume } from '@jazb/core/contract/resumes';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  docx,
  fieldsOf,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
} from '../../testing/factories';
import { anyone, queueIsIdle, services } from '../../testing/server';

const foldCases = JSON.parse(
  readFileSync(
    new URL('../../../../core/src/persian/fixtures/search-fold.json', import.meta.url),
    'utf8',
  ),
);

/** A job with a resume for each text, and a search that says which of the texts it found. */
async function searchAmong(texts) {
  const senior = await newCompany();
  const job = await newJob(senior);
  const ids = await newResumes(
    senior,
    job,
    texts.map((coverLetter) => ({ coverLetter, firstName: 'ظ', lastName: 'ظ', email: null })),
  );
  return async (q) => {
    const { data } = await senior.call(listResumes, { q, perPage: 100 });
    return texts.filter((_, index) => data.some(({ id }) => id === ids[index]));
  };
}

test('every spelling of a word is one, and different letters stay different', async () => {
  const search = await searchAmong(foldCases.map(({ input }) => input.text));
  for (const { input, expect: isFound, why } of foldCases) {
    expect((await search(input.query)).includes(input.text), why).toBe(isFound);
  }
});

test('phrases, exclusions, and C beside C++ and C#', async () => {
  const texts = [
    'برنامه‌نویس C و لینوکس',
    'مسلط به C++',
    'توسعه با C# و CSS',
    'مدیر مالی ارشد',
    'مدیر فروش و مشاور مالی',
    'JavaScript',
    'Java',
  ];
  const search = await searchAmong(texts);
  const expected = {
    c: [0],
    'C++': [1],
    'c#': [2],
    'مدیر مالی': [3, 4],
    '"مدیر مالی"': [3],
    '«مدير مالي»': [3],
    'مدیر -فروش': [3],
    'مالی -"مدیر مالی"': [4],
    java: [5, 6],
    '"java"': [6],
    '-مدیر -java -c#': [0, 1],
    javascripts: [],
    "'); drop table resumes; -- :* & |": [],
    '؟!': [],
  };
  for (const [q, indexes] of Object.entries(expected)) {
    expect(await search(q), q).toEqual(indexes.map((index) => texts[index]));
  }
});

test('the index finds exactly what matchesSearch does', async () => {
  const word = fc.constantFrom(
    'سید',
    'محمد',
    'رضا',
    'محمدرضا',
    'سیدمحمدرضا',
    'برنامه‌نویسی',
    'برنامه',
    'c',
    'c++',
    'go',
    'و',
  );
  const sentence = (maxLength) =>
    fc.array(word, { minLength: 1, maxLength }).map((words) => words.join(' '));
  const term = fc.oneof(
    sentence(2),
    sentence(2).map((text) => `"${text}"`),
    word.map((text) => `-${text}`),
  );
  const texts = [...new Set(fc.sample(sentence(5), { seed: 1405, numRuns: 60 }))];
  const search = await searchAmong(texts);
  for (const terms of fc.sample(fc.array(term, { minLength: 1, maxLength: 2 }), {
    seed: 1405,
    numRuns: 60,
  })) {
    const q = terms.join(' ');
    expect(await search(q), q).toEqual(texts.filter((text) => matchesSearch(q, text)));
  }
});

test('a mobile is found in any spelling, also after an edit, and a national code is not', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const [id] = await newResumes(senior, job, [
    { mobile: '09120004173', email: null, nationalIdCode: '0012345679' },
    { mobile: '09350000000', email: null },
  ]);
  const idsFor = async (q) => (await senior.call(listResumes, { q })).data.map((row) => row.id);
  for (const q of [
    '۰۹۱۲ ۰۰۰ ۴۱۷۳',
    '+98 (912) 000-4173',
    '00989120004173',
    '9120004173',
    '0912000',
    '4173',
    'نگار +98 912 000 4173',
  ]) {
    expect(await idsFor(q), q).toEqual([id]);
  }
  expect(await idsFor('0012345679')).toEqual([]);

  await senior.call(updateResume, {
    id,
    firstName: 'لاله',
    lastName: 'صدر',
    mobile: '09190001111',
  });
  expect([await idsFor('09120004173'), await idsFor('لاله 0919')]).toEqual([[], [id]]);
});

test("a file's text is searched and shown, and fills a resume that had no records", async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const person = newPerson({ firstName: 'کیان', lastName: 'پارسا' });
  const { id, files } = await newResume(senior, job, person, [['file', 'cv.docx', docx]]);
  await queueIsIdle();

  const { status, text } = await senior.call(getFileText, { id: files[0].id });
  expect([status, text]).toEqual(['parsed', expect.stringContaining('دانشگاه')]);
  const { data } = await senior.call(listResumes, { q: 'دانشگاه' });
  expect(data.map((row) => row.id)).toEqual([id]);
  expect(data[0].snippets[0].parts).toContainEqual({ text: 'دانشگاه', isMatch: true });
  expect((await senior.call(listResumes, { q: 'دانشگاه', searchIn: 'name' })).total).toBe(0);
  expect(await senior.call(getResume, { id })).toMatchObject({
    ...person,
    hasRecordsFromFile: true,
  });
});

test('snippets keep the text as it was typed, and names rank first', async () => {
  const senior = await newCompany();
  const job = await newJob(senior, { fields: fieldsOf({ coverLetter: 'optional' }) });
  const [named] = await newResumes(senior, job, [{ firstName: 'علی' }]);
  const coverLetter = `${'واژه '.repeat(20)}با علي، <b>برنامه‌نويس</b> بودم`;
  await anyone.call(applyToJob, { id: job.id, ...newPerson(), coverLetter });

  expect((await senior.call(listResumes, { q: 'علی', sort: 'relevance' })).data[0].id).toBe(named);
  expect((await senior.call(listResumes, { q: 'برنامهنویس علی' })).data[0].snippets).toEqual([
    {
      place: 'answers',
      parts: [
        { text: '… واژه واژه واژه واژه با ', isMatch: false },
        { text: 'علي', isMatch: true },
        { text: '، <b>', isMatch: false },
        { text: 'برنامه‌نويس', isMatch: true },
        { text: '</b> بودم', isMatch: false },
      ],
    },
  ]);
});

test('a snippet does not start in the middle of a half-spaced word', async () => {
  const senior = await newCompany();
  const job = await newJob(senior, { fields: fieldsOf({ coverLetter: 'optional' }) });
  const coverLetter = 'من توسعه‌دهنده وب در یک شرکت بیمه بودم';
  await anyone.call(applyToJob, { id: job.id, ...newPerson(), coverLetter });

  const [{ snippets }] = (await senior.call(listResumes, { q: 'بیمه' })).data;
  expect(snippets[0].parts[0].text).toBe('… توسعه‌دهنده وب در یک شرکت ');
});

test("a search stops counting at 1,000 but reaches every match, and only the caller's", async () => {
  const [senior, stranger] = [await newCompany(), await newCompany()];
  const job = await newJob(senior);
  await newResumes(
    senior,
    job,
    Array.from({ length: 1010 }, () => ({ lastName: 'پرشمار' })),
  );
  const q = 'پرشمار';
  const seen = new Set();
  let page = { nextCursor: undefined };
  do {
    page = await senior.call(listResumes, {
      q,
      perPage: 100,
      cursor: page.nextCursor,
      searchIn: 'name',
    });
    for (const { id } of page.data) seen.add(id);
  } while (page.nextCursor);
  expect([seen.size, page.total, page.totalIsCapped]).toEqual([1010, 1000, true]);
  expect(await senior.call(listResumes, { q, jobId: job.id })).toMatchObject({
    total: 1010,
    totalIsCapped: false,
  });

  const outsider = await newMember(senior, ['jobs.view', 'resumes.view']);
  expect((await outsider.call(listResumes, { q })).total).toBe(0);
  const { rows } = await services.database.asCompany(stranger.companyId, ({ db }) =>
    db.execute(sql`select search_resumes('پرشمار:*')`),
  );
  expect(rows).toEqual([]);
});
