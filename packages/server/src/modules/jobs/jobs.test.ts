import { getDashboard } from '@jazb/core/contract/dashboard';
import {
  copyJob,
  createJob,
  getJob,
  listJobs,
  setJobStatus,
  updateJob,
} from '@jazb/core/contract/jobs';
import { listJobCategories, listJobFields, listProvinces } from '@jazb/core/contract/lookups';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getPublicJob, listCompanyJobs } from '@jazb/core/contract/public-jobs';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import {
  fieldsOf,
  jobData,
  newCompany,
  newJob,
  newMember,
  newResume,
} from '../../testing/factories';
import { anyone, clientOf, query } from '../../testing/server';

const ownSteps = [
  { name: 'ورودی', kind: 'new' },
  { name: 'استخدام', kind: 'hired' },
];

test('a job keeps every field, and its copy is the same but inactive and empty', async () => {
  const senior = await newCompany();
  const colleague = await newMember(senior, ['jobs.view']);
  const input = {
    data: {
      ...jobData,
      subcategoryId: 103,
      cityId: 394,
      workArea: 'ونك',
      isRemote: true,
      minSalary: 3_000_000_000,
      experienceYears: 0,
      minDegreeId: 4,
      genderId: 1,
      employerDescription: 'محرمانه',
    },
    militaryServiceStatusId: 6,
    steps: ownSteps,
    users: [{ userId: colleague.userId, accessLevels: ['view'] }],
    fields: fieldsOf({ file: 'optional' }),
    customFields: [
      { key: 'q_car', label: 'خودرو', type: 'single', required: false, options: ['دارم', 'ندارم'] },
    ],
  };
  const job = await newJob(senior, input);
  expect(job).toMatchObject({ ...input, isActive: true });
  await newResume(senior, job);

  const copy = await senior.call(getJob, await senior.call(copyJob, { id: job.id }));
  expect(copy).toMatchObject({
    ...input,
    data: { ...input.data, title: 'کارشناس فروش (copy)' },
    isActive: false,
  });
  expect(copy.steps.map(({ resumeCount }) => resumeCount)).toEqual([0, 0]);
  expect((await anyone.attempt(getPublicJob, { id: copy.id })).code).toBe(404);
});

test.each([
  [{ data: { ...jobData, cityId: 122 } }, 'data.cityId', 'This city is not in the chosen province'],
  [{ data: { ...jobData, categoryId: 101 } }, 'data.categoryId', 'No option exists'],
  [
    { data: { ...jobData, subcategoryId: 201 } },
    'data.subcategoryId',
    'This subcategory is not in the chosen category',
  ],
  [
    { data: { ...jobData, duties: '<p> </p><script>x</script>' } },
    'data.duties',
    'Please enter the job description and duties',
  ],
  [{ data: { ...jobData, title: 'a\0b' } }, 'data.title', 'The entered job title is not valid'],
  [{ steps: [] }, 'steps', 'Add at least one step'],
  [{ steps: [ownSteps[0], ownSteps[0]] }, 'steps.1.name', 'This is in the list twice'],
  [
    { users: [{ userId: 1, accessLevels: [] }] },
    'users.0.accessLevels',
    'Give each chosen member at least one access level',
  ],
  [
    { fields: fieldsOf({ mobile: 'optional' }) },
    'fields',
    'A form must require the name and the mobile number',
  ],
])('refuses %j and saves nothing', async (wrong, field, message) => {
  const senior = await newCompany();
  expect(await senior.attempt(createJob, { data: jobData, ...wrong })).toMatchObject({
    code: 422,
    errors: { [field]: message },
  });
  expect((await senior.call(listJobs)).total).toBe(0);
});

test('a description keeps its formatting and loses anything that could run or track', async () => {
  const image = '<img src="data:image/png;base64,AAAA" />';
  const duties = `<p onclick="x()"><b>الف</b><a href="javascript:x()">ب</a></p>${image}<img src="https://example.com/t.png"><img src="data:image/svg+xml;base64,AAAA"><svg onload="x()"></svg><style>p{}</style>`;
  const job = await newJob(await newCompany(), { data: { duties } });
  expect(job.data.duties).toBe(`<p><strong>الف</strong>ب</p>${image}`);
});

test('a job can be disabled, enabled, and set to close by itself', async () => {
  const senior = await newCompany();
  const { id } = await newJob(senior);
  const state = async () => [
    (await senior.call(getJob, { id })).isActive,
    (await senior.call(listJobs, { isActive: true })).total,
    (await anyone.call(listCompanyJobs, { slug: senior.slug })).total,
    (await anyone.attempt(getPublicJob, { id })).code,
  ];
  const [open, closed] = [
    [true, 1, 1, 200],
    [false, 0, 0, 410],
  ];

  await senior.call(setJobStatus, { id, isActive: false });
  expect(await state()).toEqual(closed);
  expect(
    (
      await senior.attempt(setJobStatus, {
        id,
        isActive: true,
        deactivateAt: '2020-01-01T00:00:00Z',
      })
    ).code,
  ).toBe(422);
  await senior.call(setJobStatus, {
    id,
    isActive: true,
    deactivateAt: '2099-01-01T12:00:00+03:30',
  });
  expect((await senior.call(getJob, { id })).deactivateAt).toBe('2099-01-01T08:30:00.000Z');
  expect(await state()).toEqual(open);
  await query`update jobs set deactivate_at = now() - interval '1 second' where id = ${id}`;
  expect(await state()).toEqual(closed);
  await senior.call(setJobStatus, { id, isActive: true });
  expect(await state()).toEqual(open);
});

test("an edit does not silently undo a colleague's, and can publish as it saves", async () => {
  const senior = await newCompany();
  const job = await newJob(senior, { isActive: false });
  const save = (title) =>
    senior.attempt(updateJob, { ...job, data: { ...job.data, title }, publish: true });
  const answers = await Promise.all([save('یک'), save('دو')]);
  expect(answers.map(({ code }) => code).sort()).toEqual([204, 409]);
  expect(await senior.call(getJob, { id: job.id })).toMatchObject({ isActive: true, revision: 2 });
});

test('the list searches folded text, and its pages neither skip nor repeat', async () => {
  const senior = await newCompany();
  const titles = ['برنامه‌نویس C++', 'برنامه نويس C#', 'حسابدار', 'منشی', 'راننده'];
  for (const title of titles) await newJob(senior, { data: { title } });
  const titlesOf = ({ data }) => data.map(({ title }) => title);

  expect((await senior.call(listJobs, { q: 'برنامهنویس' })).total).toBe(2);
  expect(titlesOf(await senior.call(listJobs, { q: 'c++' }))).toEqual([titles[0]]);
  const first = await senior.call(listJobs, { perPage: 3 });
  await newJob(senior);
  const second = await senior.call(listJobs, { perPage: 3, cursor: first.nextCursor });
  expect([...titlesOf(first), ...titlesOf(second)]).toEqual(titles.toReversed());
  expect(second.nextCursor).toBeNull();
  expect((await senior.attempt(listJobs, { perPage: 101 })).errors).toEqual({
    perPage: 'The page size may be at most 100',
  });
});

test("someone who may not edit steps gets the company's, and joins the job they made", async () => {
  const senior = await newCompany();
  const manager = await newMember(senior, ['jobs.view', 'jobs.create', 'jobs.edit']);
  const job = await newJob(manager, { steps: ownSteps });
  expect(job.steps).toHaveLength(5);
  expect(job.permissions.canEdit).toBe(true);
  await manager.call(updateJob, { ...job, steps: ownSteps });
  expect((await manager.call(getJob, { id: job.id })).steps).toEqual(job.steps);
});

test('a member sees only their own jobs, in records, lists and figures', async () => {
  const senior = await newCompany();
  const member = await newMember(senior, ['jobs.view', 'jobs.edit', 'jobs.create', 'resumes.view']);
  const theirs = await newJob(senior, {
    users: [{ userId: member.userId, accessLevels: ['view'] }],
  });
  const other = await newJob(senior);
  const [seen, unseen] = [await newResume(senior, theirs), await newResume(senior, other)];

  expect((await member.call(listJobs)).data).toMatchObject([
    { id: theirs.id, resumeCounts: { total: 1, new: 1 } },
  ]);
  expect(await member.call(listResumes)).toMatchObject({ total: 1, data: [{ id: seen.id }] });
  expect((await member.call(listResumes, { q: unseen.mobile })).total).toBe(0);
  const dashboard = await member.call(getDashboard);
  expect(dashboard).toMatchObject({
    jobCount: 1,
    resumeCounts: { total: 1 },
    awaitingReview: [{ id: seen.id }],
  });
  expect(dashboard.receivedByDay.map(({ count }) => count)).toEqual([...Array(13).fill(0), 1]);
  for (const [operation, input] of [
    [getJob, other],
    [copyJob, other],
    [getResume, unseen],
    [updateJob, theirs],
  ]) {
    expect(
      (await member.attempt(operation, operation.method === 'GET' ? { id: input.id } : input)).code,
    ).toBe(403);
  }
});

test('removing a step that holds resumes needs a place for them', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const [waiting, rejected] = [await newResume(senior, job), await newResume(senior, job)];
  const [reason] = (await senior.call(listRejectReasons, { companyId: senior.companyId })).data;
  await senior.call(moveResume, {
    id: rejected.id,
    newStepId: 1,
    rejectReasons: { ids: [reason.id] },
  });
  const steps = [job.steps[2], { name: 'تازه', kind: 'test' }];

  expect(await senior.attempt(updateJob, { ...job, steps })).toMatchObject({
    code: 409,
    message: expect.stringContaining('New resumes'),
  });
  expect((await senior.call(getJob, { id: job.id })).steps).toHaveLength(5);

  await senior.call(updateJob, {
    ...job,
    steps,
    stepTransfers: [{ fromStepId: job.steps[0].id, toStepIndex: 1 }],
  });
  expect((await senior.call(getJob, { id: job.id })).steps).toMatchObject([
    { id: job.steps[2].id, resumeCount: 0 },
    { name: 'تازه', resumeCount: 1 },
  ]);
  expect((await senior.call(getResume, { id: waiting.id })).history[0]).toMatchObject({
    fromStepName: 'New resumes',
    toStepName: 'تازه',
  });
  expect((await senior.call(getResume, { id: rejected.id })).stepId).toBe(1);
});

test('lookups have real content in both languages', async () => {
  const fa = clientOf('', 'fa');
  const { data: provinces } = await fa.call(listProvinces);
  expect(provinces).toHaveLength(31);
  expect(provinces.find(({ name }) => name === 'فارس').cities).toContainEqual({
    id: 911,
    name: 'شیراز',
  });
  expect((await anyone.call(listProvinces)).data[0].name).toBe('Alborz');
  expect((await fa.call(listJobFields)).data[0].name).toBe('نرم‌افزار و اینترنت');
  expect(
    (await fa.call(listJobCategories)).data.every(({ subcategories }) => subcategories.length > 2),
  ).toBe(true);
});
