import { openOwnSitting } from '@jazb/core/contract/public-tests';
import { getSittingAnswers, gradeSitting } from '@jazb/core/contract/sittings';
import {
  getOwnTestResult,
  getTestComparison,
  getTestReport,
  listTestResults,
} from '@jazb/core/contract/test-reports';
import { createTest, updateTest } from '@jazb/core/contract/tests';
import { expect, test } from 'vitest';
import { questions } from '../../assessments/big-five/key';
import { statement } from '../../assessments/big-five/statements';
import { fittingOptions } from '../../assessments/matrices/solver';
import { choices } from '../../assessments/type-indicator/choices';
import { phraseSets } from '../../assessments/work-style/phrase-sets';
import { newCompany, newJob, newMember, newResumes } from '../../testing/factories';
import { newInterview } from '../../testing/interviews';
import { anyone, query } from '../../testing/server';
import { answerSitting, newSitting, paper } from '../../testing/sittings';

const [short, long, matrices, type, style] = [1, 2, 3, 4, 5];

async function newScene(...firstNames) {
  const senior = await newCompany();
  const job = await newJob(senior);
  const ids = await newResumes(
    senior,
    job,
    firstNames.map((firstName) => ({ firstName, lastName: 'نوری' })),
  );
  return {
    senior,
    job,
    ids,
    async sit(id, testId, answerOf) {
      const sitting = await newSitting(senior, id, testId);
      await answerSitting(sitting.key, answerOf);
      return sitting.id;
    },
    reportOf: async (id, testId, rest) =>
      (await senior.call(getTestReport, { id, testId, ...rest })).report,
    results: (testId, rest) => senior.call(listTestResults, { id: job.id, testId, ...rest }),
  };
}

/** Gives each item of a domain these points, and the midpoint elsewhere. */
const traitsOf = (points) => (item) => {
  const { domain, keyed } = questions.en.find((_, index) => statement(index + 1).en === item.text);
  const wanted = points[domain] ?? 3;
  return [keyed === 'plus' ? wanted - 1 : 5 - wanted];
};

const solving = (count) => (item, index) => {
  const [right] = fittingOptions(
    item.grid,
    item.options.map(({ figure }) => figure),
  );
  return [index < count ? right : (right + 1) % 8];
};

const optionAmong = (item, texts) =>
  item.options.findIndex(({ text }) => texts.some((each) => each?.en === text));
const phrasesOf = (letter) => phraseSets.map((set) => set[letter]);
const styled = (most, least) => (item) =>
  [most, least].map((letter) => optionAmong(item, phrasesOf(letter)));

/** Introverted, analytical and planned throughout, and intuitive by six to five. */
const intj = (item) => [
  optionAmong(
    item,
    choices.map(({ I, S, N, T, J }, index) => I ?? T ?? J ?? (index % 11 < 6 ? N : S)),
  ),
];

test('a Big Five report gives capped percentiles, prose, flags and limits, and no answers', async () => {
  const { senior, ids, sit, reportOf } = await newScene('سارا');
  const [id] = ids;
  await newSitting(senior, id, short);
  expect(await reportOf(id, short)).toBeNull();

  await sit(id, long, traitsOf({ C: 5, E: 1 }));
  const report = await reportOf(id, long);
  const traits = Object.fromEntries(report.findings.traits.map((trait) => [trait.id, trait]));
  expect(traits.C).toMatchObject({
    percentile: 99,
    band: 'high',
    text: expect.stringContaining('They tend to plan ahead'),
  });
  expect(traits.E).toMatchObject({ percentile: 1, band: 'low' });
  expect(traits.N).toMatchObject({ percentile: 55, band: 'average' });
  expect(traits.C.facets.map(({ band }) => band)).toEqual(Array(6).fill('high'));
  expect(traits.O.facets.map((facet) => facet.id)).toEqual(['O1', 'O2', 'O3', 'O4', 'O5']);
  expect(report.flags).toEqual(['tooFast']);
  expect(report.limits.join()).toMatch(
    /not the official.*not been validated.*not Iranian.*sole ground/,
  );
  expect(JSON.stringify(report)).not.toMatch(/"answers"|"seed"/);
});

test('the latest sitting is reported, and an earlier one only for its own resume and test', async () => {
  const { senior, ids, sit, reportOf } = await newScene('سارا', 'مینا');
  const [id, otherId] = ids;
  const first = await sit(id, style, styled('D', 'S'));
  const second = await sit(id, style, styled('C', 'I'));
  const { report, sittings } = await senior.call(getTestReport, { id, testId: style });
  expect(sittings.map((sitting) => sitting.id)).toEqual([second, first]);
  expect(report.findings).toMatchObject({
    styles: [{ score: 0 }, { score: -24 }, { score: 0 }, { score: 24 }],
    leading: [{ name: 'Careful' }],
    least: [{ name: 'Influencing' }],
    even: null,
  });
  expect((await reportOf(id, style, { sittingId: first })).findings.leading[0].name).toBe(
    'Driving',
  );
  for (const input of [
    { id: otherId, testId: style, sittingId: first },
    { id, testId: type, sittingId: first },
    { id, testId: 6 },
  ]) {
    expect((await senior.attempt(getTestReport, input)).code).toBe(404);
  }

  await sit(id, style, (item, index) => (index % 2 ? styled('D', 'S') : styled('S', 'D'))(item));
  expect((await reportOf(id, style)).findings).toMatchObject({
    leading: [],
    even: { text: expect.any(String) },
  });
});

test('a six to five split is unclear, and names the neighbouring type', async () => {
  const { ids, sit, reportOf, results } = await newScene('سارا');
  await sit(ids[0], type, intj);
  const { findings } = await reportOf(ids[0], type);
  expect(findings).toMatchObject({ code: 'INTJ', neighbours: [{ code: 'ISTJ' }] });
  expect(findings.axes.map(({ sides, isUnclear }) => [sides[0].share, isUnclear])).toEqual([
    [0, false],
    [45, true],
    [100, false],
    [100, false],
  ]);
  const [row] = (await results(type)).data;
  expect(row).toMatchObject({ summary: 'INTJ', rank: null, percent: null });
  expect(row.values[1]).toEqual({ value: 55, text: 'Unclear' });
});

test("matrices rank each of the company's candidates once, and a job's across its pages", async () => {
  const { senior, ids, sit, reportOf, results } = await newScene('آرش', 'بهار', 'پویا', 'ترانه');
  await sit(ids[0], matrices, solving(30));
  for (const [index, count] of [11, 25, 11, 4].entries())
    await sit(ids[index], matrices, solving(count));
  const [elsewhere] = await newResumes(senior, await newJob(senior), [{}]);
  await sit(elsewhere, matrices, solving(28));
  const rival = await newScene('رقیب');
  await rival.sit(rival.ids[0], matrices, solving(29));

  const { findings } = await reportOf(ids[0], matrices);
  expect(findings).toMatchObject({ correct: 11, total: 30, rank: { place: 3, of: 5 } });
  expect(findings.rank.counts.flatMap((people, score) => Array(people).fill(score))).toEqual([
    4, 11, 11, 25, 28,
  ]);

  const first = await results(matrices, { perPage: 2 });
  const second = await results(matrices, { perPage: 2, cursor: first.nextCursor });
  expect([...first.data, ...second.data].map(({ id, rank }) => [id, rank])).toEqual([
    [ids[1], 1],
    [ids[2], 2],
    [ids[0], 2],
    [ids[3], 4],
  ]);
  expect(second).toMatchObject({ total: 4, nextCursor: null });
});

test('personality is listed by name; a trait sorts by T, and a style or a type by nothing', async () => {
  const { senior, job, ids, sit, results } = await newScene('پویا', 'آرش', 'بهار');
  // The first two both show as the first percentile.
  for (const [index, C] of [2, 1, 5].entries()) await sit(ids[index], short, traitsOf({ C }));
  const order = async (sort) =>
    (await results(short, { sort })).data.map(({ id }) => ids.indexOf(id));
  expect(await order(null)).toEqual([1, 2, 0]);
  expect(await order('C')).toEqual([2, 0, 1]);
  for (const [testId, sort] of [
    [style, 'D'],
    [type, 'EI'],
    [short, 'X'],
  ]) {
    expect(
      (await senior.attempt(listTestResults, { id: job.id, testId, sort })).errors,
    ).toHaveProperty('sort');
  }
});

test('a custom test is compared by percent, with the ungraded last, and warns once edited', async () => {
  const { senior, job, ids, sit, results } = await newScene('آرش', 'بهار');
  const { id: testId } = await senior.call(createTest, paper);
  const graded = await sit(ids[0], testId, (_, index) => [[1], [0, 1], 'پاسخ'][index]);
  await senior.call(gradeSitting, { id: graded, marks: [{ index: 2, points: 1 }] });
  const listed = async () => (await senior.call(getTestComparison, { id: job.id })).tests;
  expect(await listed()).toMatchObject([
    { id: testId, name: paper.name, candidateCount: 1, limits: [] },
  ]);

  await senior.call(updateTest, { ...paper, id: testId, minutes: 5 });
  await sit(ids[1], testId);
  expect((await results(testId)).data).toMatchObject([
    { name: 'آرش نوری', percent: 70, rank: 1 },
    { name: 'بهار نوری', percent: null, rank: null },
  ]);
  expect((await listed())[0].limits).toHaveLength(1);
});

test("an outsider to the job's team sees nothing, and its interviewer only the one report", async () => {
  const { senior, job, ids, sit } = await newScene('سارا');
  const [id] = ids;
  await sit(id, type);
  const outsider = await newMember(senior, ['jobs.view', 'resumes.view', 'resumes.comment']);
  expect((await outsider.attempt(getTestReport, { id, testId: type })).code).toBe(403);

  await newInterview(senior, id, { interviewerIds: [outsider.userId] });
  expect(await outsider.call(getTestReport, { id, testId: type })).toMatchObject({
    canCompare: false,
  });
  const written = await newSitting(senior, id, (await senior.call(createTest, paper)).id);
  await answerSitting(written.key);
  expect((await outsider.call(getSittingAnswers, { id: written.id })).canCompare).toBe(false);
  expect((await senior.call(getSittingAnswers, { id: written.id })).canCompare).toBe(true);
  for (const operation of [getTestComparison, listTestResults]) {
    expect((await outsider.attempt(operation, { id: job.id, testId: type })).code).toBe(403);
  }
});

test("a result of one's own speaks to its taker, and opens by its uuid alone", async () => {
  const { linkId } = await anyone.call(openOwnSitting, { testId: type });
  const { resultUrl } = await answerSitting({ linkId, testId: type }, intj);
  const uuid = new URL(resultUrl).pathname.split('/').at(-1);
  const { report } = await anyone.call(getOwnTestResult, { testId: type, uuid });
  expect(report.findings).toMatchObject({
    code: 'INTJ',
    text: expect.stringContaining('You think in systems'),
  });

  const { ids, sit } = await newScene('سارا');
  const candidates = crypto.randomUUID();
  await query`update sittings set public_id = ${candidates} where id = ${await sit(ids[0], type)}`;
  for (const input of [
    { testId: style, uuid },
    { testId: type, uuid: crypto.randomUUID() },
    { testId: type, uuid: uuid.slice(0, -3) },
    { testId: type, uuid: candidates },
  ]) {
    expect((await anyone.attempt(getOwnTestResult, input)).code).toBe(404);
  }
});
