import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setJobStatus, updateJob } from '@jazb/core/contract/jobs';
import { applyToJob, getPublicJob, listCompanyJobs } from '@jazb/core/contract/public-jobs';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { recordVisit } from '@jazb/core/contract/visits';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  apply,
  docx,
  fieldsOf,
  messagesTo,
  newCompany,
  newJob,
  newPerson,
  newResume,
  pdf,
  png,
} from '../../testing/factories';
import { anyone, dataDir, logLines, origin, query, services } from '../../testing/server';

const storedFileCount = () =>
  readdirSync(join(dataDir, 'files'), { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  ).length;

describe('the public list', () => {
  test("filters a company's open jobs, and never shows or searches the internal description", async () => {
    const senior = await newCompany();
    const { slug } = senior;
    const remote = await newJob(senior, {
      data: { title: 'طراح', categoryId: 3, isRemote: true, employerDescription: 'بودجه محرمانه' },
    });
    await newJob(senior, { data: { provinceId: 4, cityId: 122, cooperationTypeId: 2 } });
    await newJob(senior, { isActive: false, data: { categoryId: 9 } });
    const totalOf = async (filter) =>
      (await anyone.call(listCompanyJobs, { slug, ...filter })).total;

    const list = await anyone.call(listCompanyJobs, { slug });
    expect(list).toMatchObject({
      total: 2,
      filters: {
        categories: [{ id: 3 }, { id: 1 }],
        cities: [{ name: 'Isfahan' }],
        cooperationTypeIds: [1, 2],
        hasRemote: true,
      },
    });
    for (const filter of [
      { q: 'اصفهان' },
      { q: 'دورکاری' },
      { q: 'پاره وقت' },
      { categoryId: 3 },
      { provinceId: 4 },
      { cooperationTypeId: 2 },
      { isRemote: true },
    ]) {
      expect(await totalOf(filter)).toBe(1);
    }
    expect(await totalOf({ q: 'محرمانه' })).toBe(0);
    expect(
      JSON.stringify([list, await anyone.call(getPublicJob, { id: remote.id, company: slug })]),
    ).not.toContain('محرمانه');
    expect(
      (await anyone.attempt(getPublicJob, { id: remote.id, company: (await newCompany()).slug }))
        .code,
    ).toBe(404);
  });

  test('a visitor counts once for a job', async () => {
    const { id: jobId } = await newJob(await newCompany());
    const userAgent =
      'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/87.0.0.0 Mobile Safari/537.36';
    const { parameter } = await anyone.call(recordVisit, { jobId, userAgent, width: 360 });
    await anyone.call(recordVisit, { jobId, visitorId: parameter });
    expect(
      await query`select browser, os, is_mobile, width from visits where job_id = ${jobId}`,
    ).toEqual([{ browser: 'Chrome', os: 'Android', is_mobile: true, width: 360 }]);
  });

  test('the hosted page may be framed, and keeps its query as text', async () => {
    const { slug } = await newCompany({ name: '<b>آبان</b>' });
    const response = await fetch(
      `${origin}/jobOpportunity?company=${slug}&host=//example.com&query="><script>`,
    );
    const html = await response.text();
    expect(response.headers.get('content-security-policy')).toContain('frame-ancestors *');
    expect(html).toContain(`data-company="${slug}" data-query="&#34;&#62;&#60;script&#62;"`);
    expect(html).not.toMatch(/<b>|example\.com/);
    expect((await fetch(`${origin}/jobOpportunity?company=nobody`)).status).toBe(404);
  });
});

describe('applying', () => {
  test('stores every kind of answer as it was meant, and only what was asked', async () => {
    const senior = await newCompany();
    const asked = [
      'nationalIdCode',
      'genderId',
      'birthDate',
      'militaryServiceStatusId',
      'cityId',
      'expectedSalary',
      'experience',
      'photo',
      'file',
    ];
    const custom = (key, type, options = []) => ({
      key,
      type,
      options,
      label: `پرسش ${type}`,
      required: true,
    });
    const job = await newJob(senior, {
      fields: fieldsOf(Object.fromEntries(asked.map((key) => [key, 'required']))),
      customFields: [
        custom('q_a', 'multiple', ['صبح', 'عصر', 'شب']),
        custom('q_b', 'number'),
        custom('q_c', 'file'),
      ],
    });
    const person = newPerson({
      firstName: ' علي ',
      nationalIdCode: '۰۰۷-۳۵۱۹۳۶-۷',
      genderId: '1',
      birthDate: '۱۳۴۲/۶/۱۵',
      cityId: 911,
      expectedSalary: '۳۰٬۰۰۰٬۰۰۰',
      experience: [
        { title: 'کارآموز', company: 'الف', endYear: '۱۳۹۹' },
        {},
        { title: 'مدیر', company: 'ب', secret: 'x' },
      ],
      q_a: ['شب', 'صبح'],
      q_b: '۰',
      stepId: 1,
    });
    const files = [
      ['file', 'رزومه نهایی (۲).docx', docx],
      ['photo', 'IMG', png],
      ['q_c', '..\\نمونه\u202efdp.pdf', pdf],
      ['unasked', 'x.pdf', pdf],
    ];
    const resume = await newResume(senior, job, person, files);

    expect(resume).toMatchObject({
      firstName: 'علي',
      email: null,
      nationalIdCode: '0073519367',
      birthDate: '1963-09-06',
      militaryServiceStatusId: null,
      city: { name: 'Shiraz' },
      expectedSalary: 300_000_000,
      headline: 'مدیر',
      stepId: job.steps[0].id,
      customAnswers: [
        { label: 'پرسش multiple', value: ['صبح', 'شب'] },
        { value: 0 },
        { key: 'q_c', value: null },
      ],
      files: [
        { name: 'رزومه نهایی (۲).docx' },
        { name: 'IMG.png', type: 'image/png' },
        { name: 'نمونهfdp.pdf' },
      ],
    });
    expect(resume.records.experience[1]).toEqual({
      title: 'مدیر',
      company: 'ب',
      startYear: null,
      endYear: null,
      description: null,
    });

    await senior.call(updateJob, { ...job, fields: fieldsOf(), customFields: [] });
    const afterEdit = await senior.call(getResume, { id: resume.id });
    expect({ ...afterEdit, steps: [] }).toEqual({ ...resume, steps: [] });
  });

  test('names each fault, and keeps neither resume nor file', async () => {
    const senior = await newCompany();
    const job = await newJob(senior, {
      fields: fieldsOf({
        file: 'required',
        cityId: 'optional',
        birthDate: 'optional',
        education: 'optional',
      }),
    });
    await newResume(senior, job);
    const before = storedFileCount();
    const errorsOf = async (answers, files) => (await apply(job, newPerson(answers), files)).errors;

    expect(
      await errorsOf({
        lastName: '',
        mobile: '021',
        cityId: 99_999,
        birthDate: '1575/01/01',
        education: [{ field: 'فیزیک', endYear: 2020 }],
      }),
    ).toEqual({
      lastName: 'Please enter the last name',
      mobile: 'The entered mobile number is not valid',
      cityId: 'The entered city is not valid',
      birthDate: 'This date is in the future',
      'education.0.degreeId': 'Please select the degree',
      'education.0.endYear': 'Enter the end year as a Jalali year, like 1402',
    });
    expect((await anyone.attempt(applyToJob, { id: job.id, ...newPerson() })).errors).toEqual({
      file: 'Please select the resume file',
    });
    expect(await errorsOf({}, [['file', 'cv.pdf', '<script>alert(1)</script>']])).toEqual({
      file: 'Invalid format: choose a PDF, Word, Excel or image file',
    });
    expect(await errorsOf({}, [['file', 'cv.pdf', '']])).toEqual({ file: 'The file is empty' });
    expect(
      await errorsOf({}, [
        ['file', 'a.pdf', pdf],
        ['file', 'b.pdf', pdf],
      ]),
    ).toEqual({ file: 'Too many files were chosen' });
    const oneByteOver = Buffer.concat([pdf], 20 * 1024 * 1024 + 1);
    expect(await errorsOf({}, [['file', 'cv.pdf', oneByteOver]])).toEqual({
      file: 'An upload may be at most 20 MB',
    });
    expect((await senior.call(listResumes)).total).toBe(1);
    expect(storedFileCount()).toBe(before);

    expect(
      (await apply(job, newPerson(), [['file', 'cv.pdf', oneByteOver.subarray(0, -1)]])).code,
    ).toBe(200);
    await senior.call(setJobStatus, { id: job.id, isActive: false });
    expect(await apply(job)).toEqual({
      code: 410,
      message: 'This job no longer takes applications',
    });
    expect(storedFileCount()).toBe(before + 1);
  });

  test('saves the file and the application together or not at all', async () => {
    const senior = await newCompany();
    const job = await newJob(senior);
    await newResume(senior, job);
    const before = storedFileCount();

    const { write } = services.storage;
    services.storage.write = () =>
      Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }));
    const withFullDisk = await apply(job);
    services.storage.write = write;

    await query`alter table resume_history add constraint broken check (false) not valid`;
    onTestFinished(() => query`alter table resume_history drop constraint broken`);
    const person = newPerson({ lastName: 'رازدار' });
    const withBrokenTable = await apply(job, person);

    expect([withFullDisk.code, withBrokenTable.code]).toEqual([500, 500]);
    expect((await senior.call(listResumes)).total).toBe(1);
    expect(storedFileCount()).toBe(before);
    expect(await messagesTo(person.email)).toEqual([]);
    expect(logLines.join()).toContain('violates check constraint');
    expect(logLines.join()).not.toMatch(
      new RegExp(`رازدار|@example|${person.mobile}|${senior.token}`),
    );
  });

  test('twenty simultaneous submits of one person make one resume, one file and one mail', async () => {
    const senior = await newCompany();
    const job = await newJob(senior);
    await newResume(senior, job);
    const [person, before] = [newPerson(), storedFileCount()];

    const answers = await Promise.all(Array.from({ length: 20 }, () => apply(job, person)));
    expect(new Set(answers.map(({ code }) => code))).toEqual(new Set([200]));
    expect((await senior.call(listResumes, { q: person.mobile })).data).toMatchObject([
      { submissionCount: 1 },
    ]);
    expect(storedFileCount()).toBe(before + 1);
    expect(await messagesTo(person.email)).toMatchObject([
      { subject: 'Your application for کارشناس فروش' },
    ]);
  });

  test('applying again looks the same, overwrites nothing, and is kept beside the resume', async () => {
    const senior = await newCompany();
    const job = await newJob(senior);
    const person = newPerson();
    const first = await apply(job, person);
    const impostor = newPerson({ firstName: 'دیگری', mobile: `+98${person.mobile.slice(1)}` });
    expect(await apply(job, impostor, [['file', 'دوم.docx', docx]])).toEqual(first);

    const { data } = await senior.call(listResumes);
    expect(data).toHaveLength(1);
    expect(await senior.call(getResume, { id: data[0].id })).toMatchObject({
      ...person,
      files: [{ name: 'رزومه.pdf' }],
      laterSubmissions: [{ firstName: 'دیگری', files: [{ name: 'دوم.docx' }] }],
      history: [{ type: 'resubmitted' }, { type: 'received' }],
    });
    expect(await messagesTo(impostor.email)).toEqual([]);
  });

  test('applications keep arriving after the plan has ended, up to a limit for one number', async () => {
    const senior = await newCompany();
    const { id } = await newJob(senior, { fields: fieldsOf() });
    await query`update companies set plan_ends_on = '2020-01-01' where id = ${senior.companyId}`;
    const person = newPerson();
    const codes = [];
    for (let count = 0; count < 31; count++)
      codes.push((await anyone.attempt(applyToJob, { id, ...person })).code);
    expect(codes).toEqual([...Array(30).fill(200), 429]);
  });
});
