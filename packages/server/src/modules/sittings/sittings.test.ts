import { mergeCandidates } from '@jazb/core/contract/duplicates';
import { copyJob } from '@jazb/core/contract/jobs';
import { createMessagePattern, listMessagePatterns } from '@jazb/core/contract/message-patterns';
import { getMessaging } from '@jazb/core/contract/messages';
import { listNotifications } from '@jazb/core/contract/notifications';
import { applyToJob, getPublicJob } from '@jazb/core/contract/public-jobs';
import {
  confirmTestCode,
  finishSitting,
  getPublicTest,
  getSitting,
  openOwnSitting,
  saveAnswers,
  sendTestCode,
  startSitting,
} from '@jazb/core/contract/public-tests';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import {
  cancelSitting,
  extendSitting,
  getSittingAnswers,
  gradeSitting,
  listSittings,
  previewTestSending,
  resendSitting,
  sendTest,
} from '@jazb/core/contract/sittings';
import {
  addTestImage,
  createTest,
  deleteTest,
  getJobTest,
  setJobTest,
  setTestOpen,
  updateTest,
} from '@jazb/core/contract/tests';
import { builtInTests } from '@jazb/core/domain';
import { describe, expect, test } from 'vitest';
import {
  fieldsOf,
  messagesTo,
  newCompany,
  newJob,
  newPerson,
  newResumes,
  picking,
  png,
  tokenSentTo,
} from '../../testing/factories';
import {
  anyone,
  clientOf,
  origin,
  query,
  queueIsIdle,
  services,
  upload,
} from '../../testing/server';
import { answerSitting, keyOf, newSitting, paper } from '../../testing/sittings';
import { sweepTestImages } from '../tests/test-images';
import { sweepOwnSittings } from './close-sitting';
import { remindLatecomers } from './invitations';
import { markOf } from './marking';

async function scene(people = [newPerson()]) {
  const senior = await newCompany();
  const job = await newJob(senior);
  const ids = await newResumes(senior, job, people);
  const { id: testId } = await senior.call(createTest, paper);
  const rowOf = async (id = ids[0]) => (await senior.call(listSittings, { id })).data[0];
  return { senior, job, ids, testId, rowOf, person: people[0] };
}

const given = (...values) => values.map((value, index) => ({ index, value }));

test('an expired sitting is not reopened beside a newer one of the same test', async () => {
  const { senior, ids, testId } = await scene();
  const { id } = await newSitting(senior, ids[0], testId);
  await query`update sittings set deadline = now() - interval '1 second' where id = ${id}`;
  const newer = await newSitting(senior, ids[0], testId);
  expect((await senior.attempt(extendSitting, { id, days: 3 })).code).toBe(409);
  await senior.call(extendSitting, { id: newer.id, days: 5 });
  await senior.call(cancelSitting, { id: newer.id });
  await senior.call(extendSitting, { id, days: 3 });
});

test('an extension never cuts the time short', async () => {
  const { senior, ids, testId } = await scene();
  const { id } = await newSitting(senior, ids[0], testId);
  await senior.call(extendSitting, { id, days: 5 });
  const deadline = () => query`select deadline from sittings where id = ${id}`;
  const before = await deadline();
  expect((await senior.attempt(extendSitting, { id, days: 4 })).errors).toHaveProperty('days');
  expect(await deadline()).toEqual(before);
});

test('each candidate is invited in the language that they applied in', async () => {
  const people = [newPerson({ locale: 'en' }), newPerson({ locale: 'fa' })];
  const senior = await newCompany();
  const job = await newJob(senior, { fields: fieldsOf({}) });
  for (const { locale, ...person } of people)
    await clientOf('', locale).call(applyToJob, { ...person, id: job.id });
  const { data } = await senior.call(listResumes, { jobId: job.id });
  await senior.call(sendTest, {
    ...picking(...data.map(({ id }) => id)),
    testId: 4,
    days: 3,
    channel: 'sms',
  });
  const [[english], [persian]] = [
    await messagesTo(people[0].mobile),
    await messagesTo(people[1].mobile),
  ];
  expect(english.text).toMatch(/invites you to take “Type indicator.*\d{4}:\n\S+\/4\?lang=en$/s);
  expect(persian.text).toMatch(/[۰-۹]{4}.*\n\S+\/4$/s);
});

describe('custom tests', () => {
  test.each([
    [[0, 1], 4],
    [[0], 2],
    [[0, 1, 2], 2],
    [[0, 2], 0],
    [[0, 1, 2, 3], 0],
    [[], 0],
    [null, 0],
  ])('of two right options in four, ticking %j earns %d of 4', (answer, points) => {
    expect(markOf(paper.questions[1], answer)).toBe(points);
  });

  test.each([
    [{ title: ' ' }, 'title', 'Question title'],
    [{ options: [{ text: 'a', isCorrect: true }] }, 'type', 'two options'],
    [
      {
        options: [
          { text: 'a', isCorrect: false },
          { text: 'b', isCorrect: false },
        ],
      },
      'type',
      'Mark the correct',
    ],
    [
      {
        options: [
          { text: 'a', isCorrect: true },
          { text: 'b', isCorrect: true },
        ],
      },
      'type',
      'Only one',
    ],
    [
      { options: [{ text: 'a', isCorrect: true }, { isCorrect: false }] },
      'options.1.text',
      'Write this',
    ],
  ])('a question with %j is refused', async (change, field, reason) => {
    const questions = [{ ...paper.questions[0], ...change }];
    const { errors } = await (await newCompany()).attempt(createTest, { ...paper, questions });
    expect(errors[`questions.0.${field}`].toLowerCase()).toContain(reason.toLowerCase());
  });

  test('a sitting keeps the test that was sent, images and all, and never shows its key', async () => {
    const { senior, ids, testId, rowOf } = await scene();
    const picture = () => upload(addTestImage, {}, [['image', 'a.png', png]], senior.token);
    const [{ key: image }, { key: unused }] = [await picture(), await picture()];
    const pictured = {
      ...paper,
      questions: paper.questions.with(0, { ...paper.questions[0], image }),
    };
    expect((await (await newCompany()).attempt(createTest, pictured)).code).toBe(422);
    await senior.call(updateTest, { id: testId, ...pictured });
    const { id, key } = await newSitting(senior, ids[0], testId);
    await senior.call(updateTest, {
      id: testId,
      ...paper,
      name: 'دیگر',
      questions: [paper.questions[2]],
    });
    await senior.call(deleteTest, { id: testId });
    await query`update test_images set created_at = '2020-01-01' where company_id = ${senior.companyId}`;
    await sweepTestImages.run(services);

    const waiting = await anyone.call(getSitting, key);
    expect(waiting).toMatchObject({
      state: 'waiting',
      items: [],
      test: { title: paper.name, itemCount: 3 },
    });
    const running = await anyone.call(startSitting, key);
    expect(running.items.map(({ type }) => type)).toEqual(['one', 'many', 'text']);
    expect((await fetch(origin + running.items[0].image)).status).toBe(200);
    expect((await fetch(`${origin}/api/v2/images/${unused}`)).status).toBe(404);
    const saved = await anyone.call(saveAnswers, { ...key, answers: given([1], [0], 'پاسخ') });
    const finished = await anyone.call(finishSitting, key);
    expect(JSON.stringify([waiting, running, saved, finished])).not.toMatch(
      /correct|score|points|percent|marks/i,
    );

    expect(await rowOf()).toMatchObject({ state: 'answered', percent: null, ungradedCount: 1 });
    const grade = (index, points) =>
      senior.attempt(gradeSitting, { id, marks: [{ index, points }] });
    expect([
      (await grade(0, 1)).code,
      (await grade(2, 4.5)).code,
      (await grade(2, '۳٫۵')).code,
    ]).toEqual([422, 422, 204]);
    expect(await senior.call(getSittingAnswers, { id })).toMatchObject({
      sitting: { percent: 75 },
      questions: [
        { answer: [1], points: 2 },
        { answer: [0], points: 2 },
        { answer: 'پاسخ', points: 3.5 },
      ],
    });
    await queueIsIdle();
    expect((await senior.call(listNotifications)).data).toMatchObject([
      { text: expect.stringContaining('has answered') },
    ]);
  });
});

describe('taking a test', () => {
  test.each(builtInTests)(
    '$kind can be taken, and its answers are never shown',
    async ({ id: testId, kind, isTimed }) => {
      const { senior, ids, rowOf } = await scene();
      const { id, key } = await newSitting(senior, ids[0], testId);
      const { test: about, items } = await anyone.call(startSitting, key);
      expect(items).toHaveLength(about.itemCount);
      if (!isTimed) expect((await anyone.attempt(finishSitting, key)).code).toBe(409);
      expect(await answerSitting(key)).toMatchObject({
        state: 'answered',
        items: [],
        resultUrl: null,
      });
      expect((await rowOf()).percent).toEqual(kind === 'matrices' ? expect.any(Number) : null);
      expect((await senior.attempt(getSittingAnswers, { id })).code).toBe(404);
    },
  );

  test('a link opens one sitting, and nothing with an id changed', async () => {
    const { senior, ids, testId } = await scene([{}, {}]);
    const [{ id, key }] = [
      await newSitting(senior, ids[0], testId),
      await newSitting(senior, ids[1], testId),
    ];
    for (const change of [
      { resumeId: ids[1] },
      { resumeId: null },
      { testId: 1 },
      { linkId: `${key.linkId}x` },
    ]) {
      for (const operation of [getSitting, startSitting, finishSitting]) {
        expect((await anyone.attempt(operation, { ...key, ...change })).code).toBe(404);
      }
    }
    await senior.call(cancelSitting, { id });
    expect((await anyone.attempt(getSitting, key)).code).toBe(404);
  });

  test('a link outlives the merging of its resume into another', async () => {
    const { senior, ids, testId } = await scene([{}, {}]);
    const { key } = await newSitting(senior, ids[1], testId);
    const [id, otherId] = await Promise.all(
      ids.map(async (each) => (await senior.call(getResume, { id: each })).candidateId),
    );
    await senior.call(mergeCandidates, { id, otherId });
    expect((await answerSitting(key)).state).toBe('answered');
  });

  test('answers survive a reload, must fit, and cannot change after the end', async () => {
    const { senior, ids, testId } = await scene();
    const { id, key } = await newSitting(senior, ids[0], testId);
    expect((await anyone.call(saveAnswers, { ...key, answers: given([0]) })).state).toBe('waiting');
    await anyone.call(startSitting, key);
    await query`update sittings set ends_at = ends_at - interval '4 minutes' where id = ${id}`;
    await Promise.all(
      [
        [0, [2]],
        [2, 'یک\0دو'],
      ].map(([index, value]) => anyone.call(saveAnswers, { ...key, answers: [{ index, value }] })),
    );
    for (const [index, value] of [
      [0, [3]],
      [0, [0, 1]],
      [0, [0.5]],
      [0, 'x'],
      [1, [1, 1]],
      [2, [0]],
      [3, [0]],
      [2, 'x'.repeat(5001)],
    ]) {
      expect(
        (await anyone.attempt(saveAnswers, { ...key, answers: [{ index, value }] })).code,
      ).toBe(422);
    }
    const again = await anyone.call(startSitting, key);
    expect(again.answers).toEqual([[2], null, 'یکدو']);
    expect(again.secondsLeft).toBeLessThanOrEqual(360);

    await anyone.call(finishSitting, key);
    await anyone.call(finishSitting, { ...key, answers: given([1]) });
    expect((await senior.call(getSittingAnswers, { id })).questions[0]).toMatchObject({
      answer: [2],
      points: 0,
    });
  });

  test('when the time is up the server closes it with what it has, whether or not anyone calls', async () => {
    const { senior, ids, testId, rowOf } = await scene([{}, {}]);
    const all = [
      await newSitting(senior, ids[0], testId),
      await newSitting(senior, ids[1], testId),
    ];
    for (const { id, key } of all) {
      await anyone.call(startSitting, key);
      await query`update sittings set ends_at = now() - interval '5 seconds' where id = ${id}`;
      await anyone.call(saveAnswers, { ...key, answers: given([1]) });
      await query`update sittings set ends_at = now() - interval '1 minute' where id = ${id}`;
    }
    expect(
      (await anyone.call(saveAnswers, { ...all[0].key, answers: given([1], [0, 1]) })).state,
    ).toBe('answered');
    await query`update pgboss.job set start_after = now()
      where data ->> 'task' = 'close-sitting' and data -> 'payload' ->> 'companyId' = ${String(senior.companyId)}`;
    await queueIsIdle();
    for (const id of ids)
      expect(await rowOf(id)).toMatchObject({ state: 'answered', hasTimedOut: true, percent: 20 });
    const { history } = await senior.call(getResume, { id: ids[0] });
    expect(history.filter(({ type }) => type === 'testAnswered')).toHaveLength(1);
  });

  test('someone takes a built-in test for themselves, and it is forgotten after a year', async () => {
    const { testId } = await scene();
    expect((await anyone.attempt(openOwnSitting, { testId })).code).toBe(404);
    const key = await anyone.call(openOwnSitting, { testId: 4 });
    const { resultUrl, test: about } = await answerSitting(key);
    expect(about.companyName).toBeNull();
    const [, publicId] = /\/personality-test-answer-public\/4\/([\w-]{36})\?lang=en$/.exec(
      resultUrl,
    );
    await sweepOwnSittings.run(services);
    expect((await anyone.call(getSitting, key)).resultUrl).toBe(resultUrl);
    await query`update sittings set finished_at = '2020-01-01' where public_id = ${publicId}`;
    await sweepOwnSittings.run(services);
    expect((await anyone.attempt(getSitting, key)).code).toBe(404);
  });
});

describe('sending', () => {
  test('each candidate gets a link of their own at the cost previewed, and only once', async () => {
    const people = [newPerson(), newPerson()];
    const { senior, ids, testId, rowOf } = await scene(people);
    const pattern = {
      name: 'دعوت',
      type: 'test',
      channel: 'sms',
      text: '{testTitle} تا {testDeadline} {testLink}',
    };
    const [general] = (await senior.call(listMessagePatterns)).data;
    const sending = {
      ...picking(...ids),
      testId,
      days: 2,
      patternId: (await senior.call(createMessagePattern, pattern)).id,
    };
    expect((await senior.attempt(sendTest, { ...sending, patternId: general.id })).code).toBe(422);

    const { cost } = await senior.call(previewTestSending, sending);
    const answers = await Promise.all([1, 2].map(() => senior.call(sendTest, sending)));
    expect(answers.map(({ doneCount }) => doneCount).sort()).toEqual([0, 2]);
    expect(answers.flatMap(({ skipped }) => skipped)).toMatchObject([
      { reason: 'testIsOpen', count: 2 },
    ]);
    expect(cost).toBeGreaterThan(0);
    expect((await senior.call(getMessaging)).wallet.balance).toBe(1_000_000 - cost);
    for (const [at, { mobile }] of people.entries()) {
      const [{ text }] = await messagesTo(mobile);
      expect(text).toMatch(/^آزمون فروش تا [۰-۹]+ \S+ [۰-۹]{4} http/);
      expect(keyOf(text).resumeId).toBe(ids[at]);
      expect((await anyone.call(getSitting, keyOf(text))).state).toBe('waiting');
    }
    expect((await rowOf()).deadline).toMatch(/T20:30:00.000Z$/);
  });

  test('an expired sitting refuses to start until it is extended, and latecomers are reminded once', async () => {
    const { senior, ids, person, rowOf } = await scene();
    const { id, key } = await newSitting(senior, ids[0], 5);
    expect((await rowOf()).sentAt).toBeNull();
    await query`update sittings set deadline = now() - interval '1 second' where id = ${id}`;
    expect(await anyone.call(startSitting, key)).toMatchObject({ state: 'expired', items: [] });
    expect((await senior.attempt(resendSitting, { id, channel: 'sms' })).code).toBe(409);

    await senior.call(extendSitting, { id, days: 3, channel: 'email' });
    const { deadline, state } = await rowOf();
    expect([state, (await anyone.call(getSitting, key)).state]).toEqual(['waiting', 'waiting']);
    await query`update sittings set sent_at = sent_at - interval '2 days' where id = ${id}`;
    const [{ data }] = await query`select data from pgboss.job
      where data ->> 'task' = 'remind-of-test' and data -> 'payload' ->> 'companyId' = ${String(senior.companyId)}`;
    expect(data.payload.deadline).toBe(deadline);
    for (const _time of [1, 2]) await remindLatecomers.run(services, data.payload);
    expect(await messagesTo(person.email)).toHaveLength(2);
  });

  test('lists filter and sort by score and state', async () => {
    const { senior, job, ids, testId } = await scene([{}, {}, {}, {}]);
    const sheets = [
      [[1], [], null],
      [[1], [0, 1], null],
    ];
    for (const [at, sheet] of sheets.entries()) {
      await answerSitting(
        (await newSitting(senior, ids[at], testId)).key,
        (_item, index) => sheet[index],
      );
    }
    await newSitting(senior, ids[2], testId);
    await answerSitting((await newSitting(senior, ids[3], 4)).key);
    const listed = async (filter) =>
      (await senior.call(listResumes, { jobId: job.id, ...filter })).data;
    const idsOf = async (filter) => (await listed(filter)).map(({ id }) => id);

    expect((await listed({ sort: 'test' })).map(({ testScore }) => testScore)).toEqual([
      60,
      20,
      null,
      null,
    ]);
    const { nextCursor: cursor } = await senior.call(listResumes, {
      jobId: job.id,
      sort: 'test',
      perPage: 1,
    });
    expect((await idsOf({ sort: 'test', cursor }))[0]).toBe(ids[0]);
    expect(await idsOf({ minTestScore: 60 })).toEqual([ids[1]]);
    expect(await idsOf({ testId, maxTestScore: 59 })).toEqual([ids[0]]);
    expect(await idsOf({ testStates: ['waiting'] })).toEqual([ids[2]]);
    expect(await idsOf({ testId: 4 })).toEqual([ids[3]]);
  });
});

describe("on the company's own site", () => {
  async function confirm(offer, person) {
    await anyone.call(sendTestCode, { ...offer, ...person });
    return anyone.call(confirmTestCode, {
      ...offer,
      ...person,
      code: await tokenSentTo(person.mobile),
    });
  }

  test('only an open test, or the one that a job offers, can be entered', async () => {
    const { senior, job, testId } = await scene();
    const [company, stranger] = [senior.slug, await newCompany()];
    const codeOf = async (offer) =>
      (await anyone.attempt(getPublicTest, { testId, company, ...offer })).code;
    expect([
      await codeOf({}),
      await codeOf({ jobId: job.id }),
      await codeOf({ company: null }),
    ]).toEqual([404, 404, 404]);
    await senior.call(setJobTest, { id: job.id, testId });
    expect((await anyone.call(getPublicJob, { id: job.id })).testId).toBe(testId);
    expect([await codeOf({}), await codeOf({ jobId: job.id })]).toEqual([404, 200]);
    await senior.call(setTestOpen, { id: testId, isOpen: true });
    const theirJob = await newJob(stranger);
    expect([
      await codeOf({}),
      await codeOf({ company: stranger.slug }),
      await codeOf({ jobId: theirJob.id }),
    ]).toEqual([200, 404, 404]);

    const { resumeId } = await confirm({ testId, company }, newPerson());
    expect((await senior.call(getResume, { id: resumeId })).job.isPool).toBe(true);
  });

  test('a copy of a job offers the same test', async () => {
    const { senior, job, testId } = await scene();
    await senior.call(setJobTest, { id: job.id, testId });
    const copy = await senior.call(copyJob, { id: job.id });
    expect(await senior.call(getJobTest, copy)).toMatchObject({ testId });
  });

  test('the code proves the number, changes no resume, and gives no second go', async () => {
    const { senior, job, ids, testId, person } = await scene();
    await senior.call(setJobTest, { id: job.id, testId });
    const offer = { testId, company: senior.slug, jobId: job.id };
    const key = await confirm(offer, { ...person, firstName: 'دیگری' });
    expect(key.resumeId).toBe(ids[0]);
    await answerSitting(key);
    expect((await anyone.call(getSitting, await confirm(offer, person))).state).toBe('answered');
    expect(await senior.call(getResume, { id: ids[0] })).toMatchObject({
      firstName: person.firstName,
      testCount: 1,
      submissionCount: 1,
    });
  });

  test('a code allows five tries, expires, and is not sent without end', async () => {
    const { senior } = await scene();
    await senior.call(setTestOpen, { id: 1, isOpen: true });
    const claim = { testId: 1, company: senior.slug, ...newPerson() };
    const tryCode = (code, change = {}) =>
      anyone.attempt(confirmTestCode, { ...claim, code, ...change });
    await anyone.call(sendTestCode, claim);
    const code = await tokenSentTo(claim.mobile);
    expect((await tryCode(code, { mobile: newPerson().mobile })).code).toBe(422);
    for (let guess = 0; guess < 5; guess++)
      expect((await tryCode('000000')).errors.code).toContain('wrong');
    expect((await tryCode(code)).code).toBe(429);

    await anyone.call(sendTestCode, claim);
    await query`update verification_codes set expires_at = now() - interval '1 second'`;
    expect((await tryCode(await tokenSentTo(claim.mobile))).errors.code).toContain('expired');
    await anyone.call(sendTestCode, claim);
    expect((await anyone.attempt(sendTestCode, claim)).code).toBe(429);
  });
});
