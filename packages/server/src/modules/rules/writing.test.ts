import { copyJob, getJob, updateJob } from '@jazb/core/contract/jobs';
import {
  applyRuleTemplate,
  createRule,
  createRuleTemplate,
  deleteRuleTemplate,
  listRules,
  listRuleTemplates,
  previewRule,
  setRuleStatus,
  updateRule,
  updateRuleTemplate,
} from '@jazb/core/contract/rules';
import { expect, test } from 'vitest';
import { newJob, newMember, teamOf } from '../../testing/factories';
import { useReceiver } from '../../testing/receiver';
import { ruleScene } from '../../testing/rules';

const ruler = ['jobs.view', 'resumes.view', 'resumes.move', 'rules.manage'];

test('a rule that could not work is refused at the field that is wrong', async () => {
  const { senior, job, steps, reasons, ruleOf } = await ruleScene();
  const outsider = await newMember(senior, ['jobs.view', 'resumes.view']);
  const [otherStep] = (await newJob(senior)).steps;
  const reject = { reasonIds: [reasons[0].id] };
  const cases = [
    [{ actions: {} }, 'actions', 'Choose at least one option'],
    [{ actions: { tag: { tagIds: [] } } }, 'actions.tag.tagIds', 'Choose at least one option'],
    [{ actions: { reject: { reasonIds: [] } } }, 'actions.reject.reasonIds', 'rejection reason'],
    [{ actions: { webhook: { url: 'localhost/x' } } }, 'actions.webhook.url', 'http or https'],
    [{ trigger: 'enters' }, 'stepId', 'select the step'],
    [{ stepId: otherStep.id }, 'stepId', 'no such step'],
    [{ delay: 91, delayUnit: 'days' }, 'delay', '90 days'],
    [{ conditions: { answers: ['q_missing1=x'] } }, 'conditions', "not on the job's form"],
    [{ actions: { move: { stepId: steps[0] } } }, 'actions.move', 'already in that step'],
    [{ actions: { move: { stepId: steps[1] }, reject } }, 'actions.reject', 'either moves'],
    [{ actions: { assign: { assigneeId: outsider.userId } } }, 'actions.assign', 'no access'],
  ];
  for (const [rule, field, words] of cases) {
    const { errors } = await senior.attempt(createRule, { jobId: job.id, ...ruleOf(rule) });
    expect(errors).toEqual({ [field]: expect.stringContaining(words) });
  }
});

test('nobody writes, switches on, applies or copies a rule that does more than they may', async () => {
  const { senior, job, patterns, reasons, ruleOf, addRule, rules } = await ruleScene();
  const { url } = await useReceiver();
  const member = await newMember(senior, [...ruler, 'jobs.create']);
  const codeOf = async (operation, input) => (await member.attempt(operation, input)).code;
  const jobId = job.id;
  expect(await codeOf(listRules, { jobId })).toBe(403);
  expect(await codeOf(previewRule, { jobId })).toBe(403);
  expect(await codeOf(createRule, { jobId, ...ruleOf({}) })).toBe(403);
  expect(await codeOf(createRuleTemplate, ruleOf({ isForNewJobs: true }))).toBe(403);
  await senior.call(updateJob, { ...job, users: teamOf(member) });
  const own = await addRule({}, member);

  const patternId = patterns[0].id;
  for (const actions of [
    { message: { patternId } },
    { reject: { reasonIds: [reasons[0].id], patternId } },
    { task: { title: 'تماس', type: 'call', assigneeId: member.userId } },
    { webhook: { url } },
  ]) {
    const rule = ruleOf({ name: Object.keys(actions)[0], actions });
    const { id } = await addRule(rule);
    const template = await senior.call(createRuleTemplate, rule);
    expect(await codeOf(createRule, { jobId, ...rule })).toBe(403);
    expect(await codeOf(updateRule, { id: own.id, ...rule })).toBe(403);
    expect(await codeOf(updateRuleTemplate, { id: template.id, ...rule })).toBe(403);
    expect(await codeOf(applyRuleTemplate, { id: template.id, jobIds: [jobId] })).toBe(403);
    expect(await codeOf(setRuleStatus, { id, isEnabled: false })).toBe(204);
    expect(await codeOf(setRuleStatus, { id, isEnabled: true })).toBe(403);
    await senior.call(setRuleStatus, { id, isEnabled: true });
  }
  const seen = (await member.call(listRules, { jobId })).data.at(-1);
  expect(seen.actions.webhook.url).toBe(new URL(url).origin);
  const copies = await rules(await member.call(copyJob, { id: jobId }));
  expect(copies.map(({ isEnabled }) => isEnabled)).toEqual([true, false, false, false, false]);
});

test("only an approver's rule takes a resume out of a kept step, now or later", async () => {
  const { senior, job, steps, ruleOf, addRule, arrive, read, rules } = await ruleScene();
  const approver = await newMember(senior, [...ruler, 'jobs.all']);
  const rule = ruleOf({ actions: { move: { stepId: steps[1] } } });
  const { id } = await addRule(rule);
  const kept = job.steps.with(0, { ...job.steps[0], approverIds: [approver.userId] });
  await senior.call(updateJob, { ...job, steps: kept });

  const problem = { action: 'move', fault: 'approversOnly' };
  expect(await read((await arrive())[0])).toMatchObject({
    stepId: steps[0],
    byRules: [{ problem }],
  });
  expect((await rules())[0].problems).toEqual([problem]);
  expect((await senior.attempt(updateRule, { id, ...rule })).code).toBe(403);
  await approver.call(updateRule, { id, ...rule });
  expect((await read((await arrive())[0])).stepId).toBe(steps[1]);
});

test('a template finds its steps by kind, in the jobs it is applied to and in new ones', async () => {
  const { senior, job, steps, ruleOf, rules } = await ruleScene();
  const short = { steps: job.steps.slice(0, 2).map(({ name, kind }) => ({ name, kind })) };
  const unfit = await newJob(senior, short);
  const template = ruleOf({
    trigger: 'enters',
    stepKind: 'screening',
    isForNewJobs: true,
    actions: { move: { stepKind: 'interview' } },
  });
  const { id } = await senior.call(createRuleTemplate, template);
  const applyIt = () => senior.call(applyRuleTemplate, { id, jobIds: [job.id, unfit.id] });
  expect(await rules()).toEqual([]);
  expect(await applyIt()).toMatchObject({
    appliedCount: 1,
    skipped: [{ id: unfit.id, reason: 'The job has no such step' }],
  });

  await senior.call(updateRuleTemplate, { id, ...template, delay: 5 });
  expect(await rules()).toMatchObject([{ delay: null }]);
  await applyIt();
  const placed = (ids) => [{ delay: 5, stepId: ids[1], actions: { move: { stepId: ids[2] } } }];
  expect(await rules()).toMatchObject(placed(steps));

  const fresh = await newJob(senior);
  const copy = await senior.call(getJob, await senior.call(copyJob, { id: fresh.id }));
  for (const each of [fresh, copy]) {
    expect(await rules(each)).toMatchObject(placed(each.steps.map((step) => step.id)));
  }
  expect(await rules(await newJob(senior, short))).toEqual([]);
  expect((await senior.call(listRuleTemplates)).data).toMatchObject([{ jobCount: 3 }]);

  await senior.call(deleteRuleTemplate, { id });
  expect(await rules()).toHaveLength(1);
  expect(await rules(await newJob(senior))).toEqual([]);
});
