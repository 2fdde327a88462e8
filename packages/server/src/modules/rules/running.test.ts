import { addDays, tehranToday } from '@jazb/core';
import { copyResumes, tagResumes, transferStep } from '@jazb/core/contract/bulk';
import { deleteChecklist, listChecklists } from '@jazb/core/contract/checklists';
import { listChecks } from '@jazb/core/contract/checks';
import { updateJob } from '@jazb/core/contract/jobs';
import { removeMember } from '@jazb/core/contract/members';
import { deleteMessagePattern } from '@jazb/core/contract/message-patterns';
import { listNotifications } from '@jazb/core/contract/notifications';
import { getBoard } from '@jazb/core/contract/pipeline';
import { deleteRejectReason } from '@jazb/core/contract/reject-reasons';
import { changeResumeJob, listResumes } from '@jazb/core/contract/resumes';
import {
  createRule,
  deleteRule,
  previewRule,
  reorderRules,
  setRuleStatus,
} from '@jazb/core/contract/rules';
import { saveScore } from '@jazb/core/contract/scores';
import { listScoringCards, updateScoringCard } from '@jazb/core/contract/scoring-cards';
import { gradeSitting, listSittings } from '@jazb/core/contract/sittings';
import { deleteTag } from '@jazb/core/contract/tags';
import { listTasks } from '@jazb/core/contract/tasks';
import { createTest } from '@jazb/core/contract/tests';
import { deleteWebhook, listWebhooks } from '@jazb/core/contract/webhooks';
import { expect, onTestFinished, test } from 'vitest';
import {
  fieldsOf,
  messagesTo,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
  picking,
  rejection,
} from '../../testing/factories';
import { newImport, runImport } from '../../testing/imports';
import { useReceiver } from '../../testing/receiver';
import { ruleScene } from '../../testing/rules';
import { query, queueIsIdle, services } from '../../testing/server';
import { answerSitting, keyOf, newSitting, paper } from '../../testing/sittings';
import { runRules } from './run-rules';
import { startOnEntry } from './start-rules';

const reader = ['jobs.view', 'jobs.all', 'resumes.view', 'resumes.comment'];
const typesOf = ({ byRules }) => byRules.map(({ type }) => type);

async function busyScene() {
  const scene = await ruleScene();
  const receiver = await useReceiver();
  const colleague = await newMember(scene.senior, reader);
  const checklist = (await scene.senior.call(listChecklists)).data[1];
  const actions = {
    ...scene.tagging(),
    assign: { assigneeId: colleague.userId },
    task: { title: 'تماس', type: 'call', assigneeId: colleague.userId, dueInDays: 2 },
    checklist: { checklistId: checklist.id },
    message: { patternId: scene.patterns[2].id },
    webhook: { url: receiver.url },
    move: { stepId: scene.steps[1] },
  };
  return { ...scene, receiver, colleague, checklist, actions };
}

test('an application sets off every action, once, though its tasks run twice', async () => {
  const { senior, job, steps, tags, addRule, read, rules, ...scene } = await busyScene();
  const { actions, colleague, checklist, receiver } = scene;
  const rule = await addRule({ actions });
  const { id, mobile } = await newResume(senior, job);
  await queueIsIdle();
  const queued = await query`
    select data from pgboss.job where (data #>> '{payload,companyId}')::integer = ${senior.companyId}`;
  const again = queued.flatMap(({ data }) =>
    [startOnEntry, runRules].filter(({ name }) => name === data.task).map((task) => [task, data]),
  );
  expect(again).toHaveLength(3);
  for (const [task, { payload }] of again) await task.run(services, payload, { isLast: false });

  const resume = await read(id);
  expect(resume).toMatchObject({ stepId: steps[1], assignee: { id: colleague.userId } });
  expect(resume.tags).toEqual([tags[0]]);
  expect(typesOf(resume)).toEqual([
    'tagged',
    'assigned',
    'taskGiven',
    'checklistAttached',
    'messageQueued',
    'apiCallQueued',
    'moved',
  ]);
  expect(resume.byRules[0]).toMatchObject({ ruleName: 'غربال', actorName: null });
  expect((await colleague.call(listTasks)).data).toMatchObject([
    { title: 'تماس', deadline: addDays(tehranToday(), 2), resume: { id } },
  ]);
  expect((await colleague.call(listNotifications)).data).toHaveLength(2);
  expect((await senior.call(listChecks, { id })).data).toMatchObject([
    { id: checklist.id, isAttached: true },
    { isAttached: false },
  ]);
  expect(await messagesTo(mobile)).toHaveLength(1);
  expect(receiver.calls).toMatchObject([
    { type: 'rule.fired', data: { rule: { id: rule.id, name: 'غربال' }, resume: { id } } },
  ]);
  expect(await rules()).toMatchObject([{ runCount: 1, waitingCount: 0, problems: [] }]);
  expect((await senior.call(getBoard, { id: job.id })).steps[0].ruleCount).toBe(1);
});

test('what has been deleted is skipped visibly, and the rest still runs', async () => {
  const { senior, job, steps, tags, addRule, arrive, read, rules, ...scene } = await busyScene();
  const { actions, colleague, checklist, patterns } = scene;
  await addRule({ actions: { ...actions, tag: { tagIds: [tags[0].id, tags[1].id] } } });
  await senior.call(deleteTag, tags[0]);
  await senior.call(removeMember, { id: colleague.userId });
  await senior.call(deleteChecklist, checklist);
  await senior.call(deleteMessagePattern, patterns[2]);
  await senior.call(deleteWebhook, (await senior.call(listWebhooks)).data[0]);
  await senior.call(updateJob, { ...job, steps: job.steps.filter(({ id }) => id !== steps[1]) });

  const problems = [
    { action: 'tag', fault: 'partlyDeleted' },
    ...['assign', 'task', 'checklist', 'message', 'webhook'].map((action) => ({
      action,
      fault: 'deleted',
    })),
    { action: 'move', fault: 'noStep' },
  ];
  expect((await rules())[0].problems).toEqual(problems);
  const resume = await read((await arrive())[0]);
  expect(resume.tags).toEqual([tags[1]]);
  expect(resume.byRules.flatMap(({ problem }) => problem ?? [])).toEqual(problems);
});

test('an action that throws is undone alone, and not tried again', async () => {
  const { senior, steps, addRule, arrive, read, tagging } = await ruleScene();
  await query`alter table notifications add constraint broken check (texts ->> 'en' not like '%boom%')`;
  onTestFinished(() => query`alter table notifications drop constraint broken`);
  const task = { title: 'boom', type: 'call', assigneeId: senior.userId };
  await addRule({ actions: { ...tagging(), task, move: { stepId: steps[1] } } });

  const resume = await read((await arrive())[0]);
  expect(typesOf(resume)).toEqual(['tagged', 'ruleSkipped', 'moved']);
  expect(resume.byRules[1].problem).toEqual({ action: 'task', fault: 'failed' });
  expect(resume.openTaskCount).toBe(0);
});

test('a rejection carries its message, stands undone by a return, and sends none if skipped', async () => {
  const { senior, steps, reasons, patterns, addRule, arrive, move, read } = await ruleScene();
  const reject = { reasonIds: [reasons[0].id], patternId: patterns[0].id };
  await addRule({ stepId: steps[0], repeats: true, actions: { reject } });
  const [id] = await arrive();
  const rejected = await read(id);
  expect(rejected).toMatchObject({ stepId: 1, rejectReasons: [{ id: reasons[0].id }] });
  expect(await messagesTo(rejected.mobile)).toHaveLength(1);
  await move(id, steps[0]);
  expect((await read(id)).stepId).toBe(steps[0]);

  await senior.call(deleteRejectReason, reasons[0]);
  const spared = await read((await arrive())[0]);
  expect(spared.byRules).toMatchObject([{ problem: { action: 'reject', fault: 'deleted' } }]);
  expect(await messagesTo(spared.mobile)).toEqual([]);
});

test('the preview names the resumes that a rule then takes, and an unknown detail takes none', async () => {
  const question = {
    key: 'q_years001',
    label: 'سابقه',
    type: 'number',
    required: false,
    options: [],
  };
  const { senior, job, steps, addRule, arrive, read, rules } = await ruleScene({
    fields: fieldsOf(),
    customFields: [question],
  });
  const years = (value) => [{ ...question, value }];
  const ids = await arrive(
    { degreeId: 3, cityId: 911, customAnswers: years(1) },
    { degreeId: 3, cityId: 394, customAnswers: years(1) },
    { degreeId: 3, cityId: 394, customAnswers: years(5) },
    { degreeId: 1, cityId: 911, customAnswers: years(1) },
    { degreeId: 3, customAnswers: years(1) },
    { degreeId: 3, cityId: 911 },
  );
  const audience = {
    conditions: { degreeIds: [3, 4] },
    exceptions: { cityIds: [394], answers: ['q_years001>=3'] },
  };
  const preview = await senior.call(previewRule, { jobId: job.id, ...audience });
  expect(preview).toMatchObject({ total: 6, matchCount: 2 });
  expect(preview.data.map(({ id }) => id).sort()).toEqual(ids.slice(0, 2).sort());

  await addRule({ stepId: steps[1], ...audience });
  expect((await read(ids[0])).tags).toEqual([]);
  await senior.call(transferStep, { jobId: job.id, stepId: steps[0], newStepId: steps[1] });
  const tagged = [];
  for (const id of ids) tagged.push((await read(id)).tags.length);
  expect(tagged).toEqual([1, 1, 0, 0, 0, 0]);

  await senior.call(updateJob, { ...job, customFields: [] });
  expect((await rules())[0].problems).toEqual([{ action: null, fault: 'noQuestion' }]);
});

test('a delayed rule looks at the resume when its time comes', async () => {
  const { senior, steps, tags, addRule, arrive, pass, read, rules } = await ruleScene();
  const [card] = (await senior.call(listScoringCards)).data;
  const items = [{ competencyId: card.competencies[0].competencyId, score: 18 }];
  const conditions = { tagIds: [tags[1].id], minScore: 15 };
  await addRule({
    delay: 2,
    delayUnit: 'days',
    conditions,
    actions: { move: { stepId: steps[2] } },
  });
  const [fit, unscored] = await arrive({}, {});
  await senior.call(tagResumes, { ...picking(fit, unscored), addIds: [tags[1].id] });
  await senior.call(saveScore, { id: fit, cardId: card.id, items });

  await pass(47 * 60);
  expect(await rules()).toMatchObject([{ waitingCount: 2, runCount: 0 }]);
  await pass(48 * 60);
  expect([(await read(fit)).stepId, (await read(unscored)).stepId]).toEqual([steps[2], steps[0]]);
  expect(await rules()).toMatchObject([{ waitingCount: 0, runCount: 1 }]);
});

test('a rule gives away no blind score that its author cannot see', async () => {
  const { senior, job, steps, addRule, arrive, move, read } = await ruleScene();
  const [card] = (await senior.call(listScoringCards)).data;
  await senior.call(updateScoringCard, { ...card, isBlind: true });
  const [id] = await arrive();
  const items = [{ competencyId: card.competencies[0].competencyId, score: 18 }];
  await (await newMember(senior, reader)).call(saveScore, { id, cardId: card.id, items });
  const conditions = { minScore: 15 };
  expect((await senior.call(previewRule, { jobId: job.id, conditions })).matchCount).toBe(0);
  await addRule({ stepId: steps[1], conditions });
  await move(id, steps[1]);
  expect((await read(id)).tags).toEqual([]);
});

test('a delay is dropped when the resume leaves, even to come back, or the rule is off or gone', async () => {
  const { senior, steps, tagging, addRule, arrive, move, pass, read } = await ruleScene();
  const delayed = { delay: 1, delayUnit: 'hours' };
  await addRule(delayed);
  const paused = await addRule({ ...delayed, actions: tagging(1) });
  const deleted = await addRule({ ...delayed, actions: tagging(2) });
  const [stayed, left, cameBack] = await arrive({}, {}, {});
  await move(left, steps[1]);
  await move(cameBack, steps[1]);
  await move(cameBack, steps[0]);
  await senior.call(setRuleStatus, { id: paused.id, isEnabled: false });
  await senior.call(setRuleStatus, { id: paused.id, isEnabled: true });
  await senior.call(deleteRule, deleted);

  await pass(60);
  expect(typesOf(await read(stayed))).toEqual(['tagged']);
  expect(typesOf(await read(left))).toEqual([]);
  expect(typesOf(await read(cameBack))).toEqual([]);
});

test.each([0, 5])('rules that send a resume to each other stop (delay %i)', async (delay) => {
  const { steps, addRule, arrive, move, pass, read } = await ruleScene();
  const [, a, b] = steps;
  await addRule({ stepId: a, delay, repeats: true, actions: { move: { stepId: b } } });
  await addRule({ stepId: b, delay, repeats: true, actions: { move: { stepId: a } } });
  const [id] = await arrive();
  await move(id, a);
  for (let round = 0; round < 4; round++) await pass(delay);

  const resume = await read(id);
  expect(typesOf(resume)).toEqual(['moved', 'moved', 'ruleSkipped']);
  expect(resume.byRules[2].problem).toEqual({ action: null, fault: 'loop' });
});

test('a rule acts on a resume once, or up to ten times if it repeats', async () => {
  const { steps, patterns, addRule, arrive, move, rules } = await ruleScene();
  await addRule({ stepId: steps[1], actions: { message: { patternId: patterns[2].id } } });
  await addRule({ stepId: steps[1], repeats: true });
  const person = newPerson();
  const [id] = await arrive(person);
  for (let round = 0; round < 11; round++) {
    await move(id, steps[1]);
    await move(id, steps[0]);
  }
  expect(await rules()).toMatchObject([{ runCount: 1 }, { runCount: 10 }]);
  expect(await messagesTo(person.mobile)).toHaveLength(1);
});

test('resumes that members add start only the rules that ask for them, and imports none', async () => {
  const { senior, job, tags, tagging, addRule } = await ruleScene();
  await addRule();
  await addRule({ includesAdded: true, actions: tagging(1) });
  const [copied, moved] = await newResumes(senior, await newJob(senior), [{}, {}]);
  await senior.call(copyResumes, { ...picking(copied), jobId: job.id });
  await senior.call(changeResumeJob, { id: moved, jobId: job.id });
  const sheet = `name,mobile\nSara Karimi,${newPerson().mobile}`;
  await runImport(senior, await newImport(senior, job, sheet));
  await queueIsIdle();

  const { data } = await senior.call(listResumes, { jobId: job.id });
  expect(data.map((row) => row.tags)).toEqual([[], [tags[1]], [tags[1]]]);
});

test('removing a step starts nothing, and keeps its rules to be given another', async () => {
  const { senior, job, steps, addRule, arrive, move, read, rules } = await ruleScene();
  const [id] = await arrive();
  await move(id, steps[1]);
  await addRule({ stepId: steps[1] });
  await addRule({ stepId: steps[2] });
  await senior.call(updateJob, {
    ...job,
    steps: job.steps.filter((step) => step.id !== steps[1]),
    stepTransfers: [{ fromStepId: steps[1], toStepIndex: 1 }],
  });
  expect(await read(id)).toMatchObject({ stepId: steps[2], tags: [] });
  expect(await rules()).toMatchObject([{ problems: [{ fault: 'noStep' }] }, { problems: [] }]);
});

test('a bulk move queues one task for rules where there are none, and reaches all where there are', async () => {
  const { senior, job, steps, addRule, arrive, rules } = await ruleScene();
  await arrive(...Array.from({ length: 60 }, () => ({})));
  const ruleTasks = async () => {
    await queueIsIdle();
    const rows = await query`
      select 1 from pgboss.job where data ->> 'task' in (${startOnEntry.name}, ${runRules.name})
        and (data #>> '{payload,companyId}')::integer = ${senior.companyId}`;
    return rows.length;
  };
  const before = await ruleTasks();
  await senior.call(transferStep, { jobId: job.id, stepId: steps[0], newStepId: steps[1] });
  expect((await ruleTasks()) - before).toBe(1);

  await addRule({ stepId: steps[2] });
  await senior.call(transferStep, { jobId: job.id, stepId: steps[1], newStepId: steps[2] });
  await queueIsIdle();
  expect(await rules()).toMatchObject([{ runCount: 60 }]);
});

test('a rule sends a test, and its score moves or rejects the resume, but never a personality result', async () => {
  const { senior, job } = await ruleScene();
  const { id: testId } = await senior.call(createTest, paper);
  const { rejectReasons } = await rejection(senior);
  const add = (name, rule) =>
    senior.attempt(createRule, { jobId: job.id, name, trigger: 'scored', ...rule });
  const reject = { reject: { reasonIds: rejectReasons.ids } };
  await add('ارسال', { trigger: 'arrives', actions: { test: { testId, days: 2 } } });
  await add('قبول', {
    conditions: { testId, minTestScore: 70 },
    actions: { move: { stepId: job.steps[2].id } },
  });
  await add('رد', { exceptions: { testId, minTestScore: 30 }, actions: reject });
  for (const rule of [
    { conditions: { testId: 1 } },
    { trigger: 'arrives', exceptions: { testId: 5, minTestScore: 1 } },
  ]) {
    expect((await add('شخصیت', { ...rule, actions: reject })).message).toContain('personality');
  }

  async function sit(sheet) {
    const person = newPerson();
    const { id } = await newResume(senior, job, person);
    const key = keyOf((await messagesTo(person.mobile))[0].text);
    await answerSitting((await newSitting(senior, id, 3)).key);
    await answerSitting(key, (_item, index) => sheet[index]);
    return id;
  }
  const [strong, weak] = [await sit([[1], [0, 1], 'پاسخ']), await sit([[1], [], null])];
  async function stepsNow() {
    await queueIsIdle();
    const { data } = await senior.call(listResumes, { jobId: job.id });
    return [strong, weak].map((id) => data.find((each) => each.id === id).stepId);
  }
  expect(await stepsNow()).toEqual([job.steps[0].id, 1]);
  const { id } = (await senior.call(listSittings, { id: strong })).data.at(-1);
  await senior.call(gradeSitting, { id, marks: [{ index: 2, points: 2 }] });
  expect(await stepsNow()).toEqual([job.steps[2].id, 1]);
});

test('a rule that names no test judges the score that set it off, however late it is graded', async () => {
  const { senior, job } = await ruleScene();
  const { id: testId } = await senior.call(createTest, paper);
  const { id } = await newResume(senior, job, newPerson());
  const written = await newSitting(senior, id, testId);
  await answerSitting(written.key, (_item, index) => [[1], [0, 1], 'پاسخ'][index]);
  await answerSitting((await newSitting(senior, id, 3)).key, () => null);
  await senior.call(createRule, {
    jobId: job.id,
    name: 'قبول',
    trigger: 'scored',
    conditions: { minTestScore: 70 },
    actions: { move: { stepId: job.steps[2].id } },
  });
  await senior.call(gradeSitting, { id: written.id, marks: [{ index: 2, points: 4 }] });
  await queueIsIdle();
  const { data } = await senior.call(listResumes, { jobId: job.id });
  expect(data).toMatchObject([{ stepId: job.steps[2].id, testScore: 100 }]);
});

test('rules run in the order that they are put in, and a new one comes last', async () => {
  const { senior, job, addRule, rules, arrive, read, tagging } = await ruleScene();
  const add = async (name, index) => (await addRule({ name, actions: tagging(index) })).id;
  const [first, , third] = [await add('a', 0), await add('b', 1), await add('c', 2)];
  await senior.call(reorderRules, { jobId: job.id, ruleIds: [third, first] });
  await add('d', 3);
  expect((await rules()).map(({ name }) => name)).toEqual(['c', 'b', 'a', 'd']);
  const [id] = await arrive();
  expect((await read(id)).byRules.map(({ ruleName }) => ruleName)).toEqual(['c', 'b', 'a', 'd']);

  const elsewhere = { jobId: (await newJob(senior)).id, ruleIds: [first] };
  expect((await senior.attempt(reorderRules, elsewhere)).code).toBe(404);
});
