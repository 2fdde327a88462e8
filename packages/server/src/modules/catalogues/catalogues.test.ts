import { listChecklists } from '@jazb/core/contract/checklists';
import { deleteCompetency, listCompetencies } from '@jazb/core/contract/competencies';
import { createDepartment, deleteDepartment } from '@jazb/core/contract/departments';
import { createForm, deleteForm, listForms, updateForm } from '@jazb/core/contract/forms';
import { getJob, listJobs } from '@jazb/core/contract/jobs';
import { createLink, deleteLink, listLinks } from '@jazb/core/contract/links';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getPublicJob } from '@jazb/core/contract/public-jobs';
import {
  deleteRejectReason,
  listRejectReasons,
  updateRejectReason,
} from '@jazb/core/contract/reject-reasons';
import { getRequest } from '@jazb/core/contract/requests';
import { getResume } from '@jazb/core/contract/resumes';
import { createScoringCard, listScoringCards } from '@jazb/core/contract/scoring-cards';
import {
  createStepTemplate,
  deleteStepTemplate,
  listStepTemplates,
} from '@jazb/core/contract/step-templates';
import { createTag, deleteTag, listTags } from '@jazb/core/contract/tags';
import { recordVisit } from '@jazb/core/contract/visits';
import { expect, test } from 'vitest';
import {
  fieldsOf,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newRequest,
  newResume,
} from '../../testing/factories';
import { anyone } from '../../testing/server';

test('a new company starts with entries in every list', async () => {
  const senior = await newCompany();
  for (const list of [listTags, listCompetencies, listChecklists, listScoringCards]) {
    expect((await senior.call(list)).data.length, list.summary).toBeGreaterThan(0);
  }
});

test('names are distinct in any spelling, even in a race, and a deleted one is free again', async () => {
  const senior = await newCompany();
  const add = (name) => senior.attempt(createTag, { name, colour: 'red' });
  const answers = await Promise.all([add('نيم‌وقت'), add('نیم وقت')]);
  expect(answers.map(({ code }) => code).sort()).toEqual([200, 409]);
  expect([
    (await add('C++')).code,
    (await add('C#')).code,
    (await add('🔥')).code,
    (await add('⭐')).code,
  ]).toEqual([200, 200, 200, 200]);

  await senior.call(deleteTag, { id: answers.find(({ id }) => id).id });
  expect((await add('نیم‌وقت')).code).toBe(200);
});

test('renaming or deleting an entry in use leaves history as it read', async () => {
  const senior = await newCompany();
  const { id: departmentId } = await senior.call(createDepartment, { name: 'مالی' });
  const job = await newJob(senior, { data: { departmentId } });
  const request = await newRequest(senior, { departmentId });
  const [first, second] = [await newResume(senior, job), await newResume(senior, job)];
  const [reason] = (await senior.call(listRejectReasons, { companyId: senior.companyId })).data;
  const reject = ({ id }) =>
    senior.attempt(moveResume, { id, newStepId: 1, rejectReasons: { ids: [reason.id] } });
  const [card] = (await senior.call(listScoringCards)).data;
  await reject(first);
  expect((await senior.call(listJobs, { departmentId })).data).toMatchObject([
    { department: { name: 'مالی' } },
  ]);

  await senior.call(updateRejectReason, { id: reason.id, name: 'نام دیگر' });
  await senior.call(deleteRejectReason, { id: reason.id });
  await senior.call(deleteCompetency, { id: card.competencies[0].competencyId });
  await senior.call(deleteDepartment, { id: departmentId });

  expect(await senior.call(getResume, { id: first.id })).toMatchObject({
    rejectReasons: [reason],
    history: [{ reasonNames: [reason.name] }, {}],
  });
  expect((await reject(second)).code).toBe(404);
  expect((await senior.call(listScoringCards)).data).toEqual([card]);
  expect((await senior.call(getRequest, { id: request.id })).department.name).toBe('مالی');
  expect((await senior.call(getJob, { id: job.id })).data.departmentId).toBeNull();
});

test('the last rejection reason stays', async () => {
  const senior = await newCompany();
  const { data } = await senior.call(listRejectReasons, { companyId: senior.companyId });
  const answers = await Promise.all(
    data.map(({ id }) => senior.attempt(deleteRejectReason, { id })),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual([
    ...Array(data.length - 1).fill(204),
    409,
  ]);
});

test("a scoring card's weights are at least one", async () => {
  const senior = await newCompany();
  const [{ id: competencyId }] = (await senior.call(listCompetencies)).data;
  expect(
    (
      await senior.attempt(createScoringCard, {
        name: 'x',
        competencies: [{ competencyId, weight: '۰' }],
      })
    ).errors,
  ).toEqual({
    'competencies.0.weight': 'The weight must be at least 1',
  });
});

test('a form in use is replaced before it is deleted, and answers stay as they were given', async () => {
  const senior = await newCompany();
  const question = {
    key: 'q_city',
    label: 'شهر دلخواه',
    type: 'single',
    required: true,
    options: ['یزد', 'رشت'],
  };
  const form = { name: 'ویژه', fields: fieldsOf({ file: 'optional' }), customFields: [question] };
  const { id } = await senior.call(createForm, { ...form, isDefault: true });
  const job = await newJob(senior);
  const resume = await newResume(senior, job, newPerson({ q_city: 'یزد' }));
  const askedNow = async () =>
    (await anyone.call(getPublicJob, { id: job.id })).form.customFields.map(({ label }) => label);

  await senior.call(updateForm, {
    ...form,
    id,
    customFields: [{ ...question, label: 'شهر', options: ['قم', 'رشت'] }],
  });
  expect(await askedNow()).toEqual(['شهر']);
  expect((await senior.attempt(deleteForm, { id })).errors.replacementId).toContain(
    'replace it first',
  );

  const [original] = (await senior.call(listForms)).data;
  await senior.call(deleteForm, { id, replacementId: original.id });
  expect((await senior.call(listForms)).data).toMatchObject([
    { id: original.id, isDefault: true, jobCount: 1 },
  ]);
  expect(await askedNow()).toEqual([]);
  expect((await senior.call(getResume, { id: resume.id })).customAnswers).toEqual([
    { key: 'q_city', label: 'شهر دلخواه', type: 'single', value: 'یزد' },
  ]);
});

test('the default template shapes new jobs only, and cannot be deleted', async () => {
  const senior = await newCompany();
  const earlier = await newJob(senior);
  const { id } = await senior.call(createStepTemplate, {
    name: 'کوتاه',
    isDefault: true,
    steps: [{ name: 'تنها', kind: 'new' }],
  });
  expect((await newJob(senior)).steps).toMatchObject([{ name: 'تنها' }]);
  expect((await senior.attempt(deleteStepTemplate, { id })).code).toBe(409);

  await senior.call(deleteStepTemplate, { id: (await senior.call(listStepTemplates)).data[0].id });
  expect((await senior.call(getJob, { id: earlier.id })).steps).toEqual(earlier.steps);
});

test("a link counts its own job's visitors and applications, for those who may see that job", async () => {
  const senior = await newCompany();
  const outsider = await newMember(senior, ['links.manage']);
  const [job, otherJob] = [await newJob(senior), await newJob(senior)];
  const { id } = await senior.call(createLink, { name: 'لینکدین', jobId: job.id });
  const [{ code: link, url }] = (await senior.call(listLinks)).data;
  expect(url).toContain(`/jobOpportunity?company=${senior.slug}&job=${job.id}&link=${link}`);

  const { parameter: visitorId } = await anyone.call(recordVisit, { jobId: job.id, link });
  for (const visit of [{ visitorId, link }, { link }, {}, { link, jobId: otherJob.id }]) {
    await anyone.call(recordVisit, { jobId: job.id, ...visit });
  }
  const resume = await newResume(senior, job, newPerson({ link }));
  expect((await newResume(senior, otherJob, newPerson({ link }))).source).toBe('careers');
  expect((await senior.call(listLinks)).data).toMatchObject([
    { visitCount: 2, applicationCount: 1 },
  ]);
  expect((await outsider.call(listLinks)).data).toEqual([]);
  expect((await outsider.attempt(deleteLink, { id })).code).toBe(403);
  expect((await senior.attempt(createLink, { name: 'لینکدین', jobId: otherJob.id })).code).toBe(
    200,
  );

  await senior.call(deleteLink, { id });
  expect(await senior.call(getResume, { id: resume.id })).toMatchObject({
    source: 'link',
    sourceName: 'لینکدین',
  });
  expect((await newResume(senior, job, newPerson({ link }))).source).toBe('careers');
});
