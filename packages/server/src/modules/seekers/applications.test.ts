import { mergeCandidates, undoMerge } from '@jazb/core/contract/duplicates';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { createLink, listLinks } from '@jazb/core/contract/links';
import { moveResume } from '@jazb/core/contract/pipeline';
import { eraseCandidate } from '@jazb/core/contract/privacy';
import { changeResumeJob, deleteResume, getResume, listResumes } from '@jazb/core/contract/resumes';
import * as api from '@jazb/core/contract/seeker-applications';
import {
  removeSeekerFile,
  savePersonalData,
  saveResumeRecords,
} from '@jazb/core/contract/seeker-resume';
import { describe, expect, test } from 'vitest';
import {
  bytesOf,
  docx,
  fieldsOf,
  newCompany,
  newJob,
  newPerson,
  newResume,
  newSeeker,
  pdf,
  png,
  rejection,
  rejectWithMessage,
} from '../../testing/factories';
import { newSentApplication, newSimpleJob, saveFile } from '../../testing/seekers';
import { query, queueIsIdle, upload } from '../../testing/server';

async function resumeIn(senior, job, seeker) {
  const { data } = await senior.call(listResumes, { jobId: job.id, q: seeker.mobile });
  return senior.call(getResume, { id: data[0].id });
}

const historyOf = async (seeker) => (await seeker.call(api.listSentApplications)).data;
const statusOf = async (seeker) => (await historyOf(seeker))[0].status;

async function setUp() {
  const [senior, seeker] = [await newCompany(), await newSeeker()];
  const job = await newSimpleJob(senior);
  const { id } = await newSentApplication(seeker, job);
  const withdraw = async () =>
    (await seeker.attempt(api.withdrawSentApplication, { id, reason: 'کار دیگری یافتم' })).code;
  return { senior, seeker, job, id, withdraw, resume: await resumeIn(senior, job, seeker) };
}

describe('applying', () => {
  test('asks only what the resume lacks, and sends a copy that later edits leave alone', async () => {
    const [senior, seeker] = [await newCompany(), await newSeeker()];
    const question = { key: 'q_start', label: 'شروع', type: 'text', required: true, options: [] };
    const job = await newJob(senior, {
      fields: fieldsOf({
        file: 'required',
        genderId: 'required',
        militaryServiceStatusId: 'required',
        cityId: 'required',
        photo: 'required',
        honors: 'optional',
        expectedSalary: 'optional',
      }),
      customFields: [question],
    });
    const personal = {
      firstName: 'نگار',
      lastName: 'راد',
      genderId: 1,
      nationalIdCode: '0012345679',
    };
    await seeker.call(savePersonalData, { ...personal, version: 0 });
    await seeker.call(saveResumeRecords, {
      section: 'education',
      version: 0,
      rows: [{ field: 'آمار', degreeId: 5 }],
    });
    await saveFile(seeker);

    const { form, savedFields } = await seeker.call(api.getApplicationPlan, { id: job.id });
    expect(form.fields.map(({ key }) => key).sort()).toEqual(['cityId', 'expectedSalary', 'photo']);
    expect(form.customFields).toEqual([question]);
    expect(savedFields.sort()).toEqual([
      'degreeId',
      'education',
      'file',
      'firstName',
      'genderId',
      'lastName',
      'mobile',
    ]);
    const { errors } = await seeker.attempt(api.applyAsSeeker, { id: job.id });
    expect(Object.keys(errors).sort()).toEqual(['cityId', 'photo', 'q_start']);
    expect(await historyOf(seeker)).toEqual([]);

    await senior.call(createLink, { name: 'خبرنامه', jobId: job.id });
    const [{ code: link }] = (await senior.call(listLinks)).data;
    const answers = {
      id: job.id,
      link,
      cityId: 394,
      q_start: 'فردا',
      expectedSalary: 5,
      mobile: newPerson().mobile,
    };
    const files = [
      ['photo', 'me.png', png],
      ['file', 'other.docx', docx],
    ];
    expect((await upload(api.applyAsSeeker, answers, files, seeker.token)).code).toBe(200);
    await seeker.call(savePersonalData, { ...personal, lastName: 'دیگر', version: 1 });
    await seeker.call(removeSeekerFile);
    await queueIsIdle();

    const resume = await resumeIn(senior, job, seeker);
    expect(resume).toMatchObject({
      lastName: 'راد',
      mobile: seeker.mobile,
      nationalIdCode: null,
      degreeId: 5,
      expectedSalary: 50,
      source: 'link',
      records: { education: [{ field: 'آمار' }] },
      customAnswers: [{ value: 'فردا' }],
      files: [{ field: 'photo' }, { field: 'file', name: 'رزومه.pdf' }],
    });
    expect(await bytesOf(senior, resume.files[1])).toEqual(pdf);
  });

  test('a resume with a job or a degree in it stands for a required file', async () => {
    const [senior, seeker] = [await newCompany(), await newSeeker()];
    const job = await newJob(senior, { fields: fieldsOf({ file: 'required' }) });
    expect((await seeker.attempt(api.applyAsSeeker, { id: job.id })).errors).toHaveProperty('file');
    const rows = [{ field: 'آمار', degreeId: 5 }];
    await seeker.call(saveResumeRecords, { section: 'education', version: 0, rows });
    const { form } = await seeker.call(api.getApplicationPlan, { id: job.id });
    expect(form.fields).toEqual([{ key: 'file', mode: 'optional' }]);
    await seeker.call(api.applyAsSeeker, { id: job.id });
    expect(await resumeIn(senior, job, seeker)).toMatchObject({
      files: [],
      records: { education: rows },
    });
  });

  test('what one application had to ask for is kept, and the next does not ask again', async () => {
    const [senior, seeker] = [await newCompany(), await newSeeker()];
    const fields = fieldsOf({
      file: 'required',
      cityId: 'required',
      genderId: 'required',
      skills: 'required',
    });
    const [first, second] = [await newJob(senior, { fields }), await newJob(senior, { fields })];
    const answers = { id: first.id, cityId: 394, genderId: 1, skills: '[{"name":"اکسل"}]' };
    const files = [['file', 'من.pdf', pdf]];
    expect((await upload(api.applyAsSeeker, answers, files, seeker.token)).code).toBe(200);
    await senior.call(deleteResume, { id: (await resumeIn(senior, first, seeker)).id });
    await queueIsIdle();

    expect((await seeker.call(api.getApplicationPlan, { id: second.id })).form.fields).toEqual([]);
    await seeker.call(api.applyAsSeeker, { id: second.id });
    const resume = await resumeIn(senior, second, seeker);
    expect(resume).toMatchObject({
      genderId: 1,
      city: { id: 394 },
      records: { skills: [{ name: 'اکسل' }] },
      files: [{ name: 'من.pdf' }],
    });
    expect(await bytesOf(senior, resume.files[0])).toEqual(pdf);
  });

  test('twice sends once, and a closed job is refused but stays in the history', async () => {
    const [senior, seeker] = [await newCompany(), await newSeeker()];
    const job = await newJob(senior, { fields: fieldsOf({ coverLetter: 'optional' }) });
    await Promise.all(
      ['a', 'b'].map((coverLetter) => seeker.call(api.applyAsSeeker, { id: job.id, coverLetter })),
    );
    expect((await resumeIn(senior, job, seeker)).submissionCount).toBe(
      (await newResume(senior, job)).submissionCount,
    );
    expect((await seeker.call(api.getApplicationPlan, { id: job.id })).application.status).toBe(
      'received',
    );

    await senior.call(setJobStatus, { id: job.id, isActive: false });
    expect((await (await newSeeker()).attempt(api.applyAsSeeker, { id: job.id })).code).toBe(410);
    expect(await historyOf(seeker)).toMatchObject([
      { job: { title: job.data.title, isOpen: false }, boardId: null },
    ]);
  });
});

describe('history', () => {
  test('follows the pipeline without naming a step, and waits for a held-back rejection', async () => {
    const { senior, seeker, job, resume, withdraw } = await setUp();
    await senior.call(moveResume, { id: resume.id, newStepId: job.steps[2].id });
    const [line] = await historyOf(seeker);
    expect(line.status).toBe('inReview');
    for (const { name } of job.steps) expect(JSON.stringify(line)).not.toContain(name);

    await query`update resumes set email = ${seeker.email} where id = ${resume.id}`;
    await rejectWithMessage(senior, resume, { delayMinutes: 60 });
    expect(await statusOf(seeker)).toBe('inReview');
    await query`update messages set send_at = now() - interval '1 second' where resume_id = ${resume.id}`;
    expect(await historyOf(seeker)).toMatchObject([{ status: 'notSelected', canWithdraw: false }]);
    expect(await withdraw()).toBe(409);
  });

  test("withdrawing archives the resume, and is nobody else's to do", async () => {
    const { senior, seeker, job, id, withdraw } = await setUp();
    expect((await (await newSeeker()).attempt(api.withdrawSentApplication, { id })).code).toBe(404);
    expect([await withdraw(), await withdraw()]).toEqual([204, 204]);
    const resume = await resumeIn(senior, job, seeker);
    expect(resume.stepId).toBe(1);
    expect(resume.history.filter(({ type }) => type === 'withdrew')).toMatchObject([
      { description: 'کار دیگری یافتم' },
    ]);
    await senior.call(deleteResume, { id: resume.id });
    expect(await statusOf(seeker)).toBe('withdrawn');
  });

  test('shows nothing of a resume that was sent with their number, not even its fate', async () => {
    const [senior, seeker] = [await newCompany(), await newSeeker()];
    const job = await newSimpleJob(senior);
    const earlier = await newResume(
      senior,
      job,
      newPerson({ mobile: seeker.mobile, firstName: 'دیگری' }),
    );
    await senior.call(moveResume, { id: earlier.id, ...(await rejection(senior)) });
    expect(await historyOf(seeker)).toEqual([]);
    expect((await seeker.call(api.getApplicationPlan, { id: job.id })).application).toBeNull();

    const { id, status, canWithdraw } = await newSentApplication(seeker, job);
    expect([status, canWithdraw]).toEqual(['received', true]);
    const { rejectReasons } = await senior.call(getResume, { id: earlier.id });
    await seeker.call(api.withdrawSentApplication, { id });
    expect(await statusOf(seeker)).toBe('withdrawn');
    expect(await senior.call(getResume, { id: earlier.id })).toMatchObject({
      firstName: 'دیگری',
      rejectReasons,
    });
  });

  test('follows a resume into another job, a merge and its undoing', async () => {
    const { senior, seeker, job, resume, withdraw } = await setUp();
    const other = await newJob(senior, { data: { title: 'شغل دیگر' } });
    await senior.call(changeResumeJob, { id: resume.id, jobId: other.id });
    expect(await historyOf(seeker)).toMatchObject([
      { status: 'received', job: { id: job.id, title: job.data.title } },
    ]);

    const twin = await newResume(senior, other);
    await senior.call(moveResume, { id: twin.id, newStepId: other.steps[1].id });
    const merge = await senior.call(mergeCandidates, {
      id: twin.candidateId,
      otherId: resume.candidateId,
    });
    expect(await statusOf(seeker)).toBe('inReview');
    await senior.call(undoMerge, { id: merge.id });
    expect(await statusOf(seeker)).toBe('received');
    expect(await withdraw()).toBe(204);
    expect((await senior.call(getResume, { id: resume.id })).stepId).toBe(1);
  });

  test.each([
    ['deleted', (senior, { id }) => senior.call(deleteResume, { id })],
    ['erased', (senior, { candidateId }) => senior.call(eraseCandidate, { id: candidateId })],
    [
      'set aside in the pool',
      async (senior, { id }) => {
        const [pool] =
          await query`select id from jobs where is_pool and company_id = ${senior.companyId}`;
        await senior.call(changeResumeJob, { id, jobId: pool.id });
      },
    ],
  ])('a resume that is %s closes its line, and they may apply again', async (_, act) => {
    const { senior, seeker, job, resume, withdraw } = await setUp();
    await act(senior, resume);
    expect(await historyOf(seeker)).toMatchObject([{ status: 'closed', canWithdraw: false }]);
    expect(await withdraw()).toBe(409);
    await newSentApplication(seeker, job);
    expect(await historyOf(seeker)).toMatchObject([{ status: 'received' }]);
  });
});
