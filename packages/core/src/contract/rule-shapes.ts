// What a step rule is made of. A job's rule names steps by id, and a template by kind.

import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { resumeSources, stepKinds } from '../domain/hiring';
import { taskTypes } from '../domain/review';
import {
  type DelayUnit,
  delayInMinutes,
  delayUnits,
  needsStep,
  ruleActionKinds,
  ruleFaults,
  ruleTriggers,
} from '../domain/rules';
import { sittingStates } from '../domain/tests';
import {
  apiUrl,
  field,
  flag,
  list,
  option,
  optional,
  recordId,
  report,
  text,
  wholeNumber,
} from '../fields';
import { noOptionChosen, noRejectReason, notSelected, notValid, Problem } from '../validation';
import { parseAnswerFilter, resumeFilter } from './resume-filter';
import { idsOf } from './shapes';
import { deadlineDays } from './sitting-deadline';

/** As in a list's filter: all must hold, and a list is met by any of its values. */
const templateConditions = z.pick(resumeFilter, {
  tagIds: true,
  sources: true,
  assigneeIds: true,
  isUnassigned: true,
  cityIds: true,
  degreeIds: true,
  genderId: true,
  militaryServiceStatusIds: true,
  minAge: true,
  maxAge: true,
  minScore: true,
  maxScore: true,
  testId: true,
  testStates: true,
  minTestScore: true,
  maxTestScore: true,
});

const answer = field(
  z.string(),
  (typed) => (parseAnswerFilter(typed) ? typed : notValid(msg`Condition`)),
  { example: 'q_example1>=3' },
);
const conditions = z.extend(templateConditions, { answers: z.optional(list(answer, { max: 20 })) });

/** The resumes that a rule is for: those that meet `conditions`, less those that meet `exceptions`. */
export const audienceInput = {
  conditions: z.optional(conditions),
  exceptions: z.optional(conditions),
};

const patternId = recordId('messagePattern', msg`Message pattern`);
const actionInputs = {
  tag: z.nullish(z.object({ tagIds: list(recordId('tag'), { whenEmpty: noOptionChosen }) })),
  assign: z.nullish(z.object({ assigneeId: recordId('member', msg`Assignee`) })),
  task: z.nullish(
    z.object({
      title: text(msg`Task title`),
      type: option(msg`Task type`, taskTypes),
      assigneeId: recordId('member', msg`Person responsible`),
      dueInDays: optional(wholeNumber(msg`Deadline`, { min: 0, max: 365 })),
    }),
  ),
  checklist: z.nullish(z.object({ checklistId: recordId('checklist', msg`Checklist`) })),
  message: z.nullish(z.object({ patternId })),
  /** Without a pattern, the standard invitation goes by SMS. */
  test: z.nullish(
    z.object({
      testId: recordId('test', msg`Test`),
      days: deadlineDays,
      patternId: optional(patternId),
    }),
  ),
  webhook: z.nullish(z.object({ url: apiUrl() })),
  reject: z.nullish(
    z.object({
      reasonIds: list(recordId('rejectReason'), { whenEmpty: noRejectReason }),
      /** Sent only if the rejection is made. */
      patternId: optional(patternId),
    }),
  ),
};

function hasAction(payload: z.core.ParsePayload<object>): void {
  if (!Object.values(payload.value).some(Boolean)) report(payload, noOptionChosen);
}

const commonInput = {
  name: text(msg`Rule name`, { max: 80 }),
  trigger: option(msg`Trigger`, ruleTriggers),
  /** Also for resumes that members add to the job. A spreadsheet import never starts a rule. */
  includesAdded: optional(flag()),
  /** Otherwise it acts on a resume only once. */
  repeats: optional(flag()),
  delay: optional(wholeNumber(msg`Delay`, { min: 0 })),
  /** Minutes when absent. */
  delayUnit: optional(option(msg`Unit`, delayUnits)),
};

const stepId = recordId('step', msg`Step`);
export const ruleInput = {
  ...commonInput,
  ...audienceInput,
  stepId: optional(stepId),
  actions: z.object({ ...actionInputs, move: z.nullish(z.object({ stepId })) }).check(hasAction),
};

const stepKind = option(msg`Step`, stepKinds);
export const templateInput = {
  ...commonInput,
  conditions: z.optional(templateConditions),
  exceptions: z.optional(templateConditions),
  /** Stands for a job's first step of this kind. */
  stepKind: optional(stepKind),
  actions: z.object({ ...actionInputs, move: z.nullish(z.object({ stepKind })) }).check(hasAction),
  isForNewJobs: optional(flag()),
};

const maxDelayMinutes = 90 * 24 * 60;

interface Timing {
  trigger: string;
  delay: number | null;
  delayUnit: DelayUnit | null;
  stepId?: number | null;
  stepKind?: string | null;
}

export function timingIsSound(
  stepKey: 'stepId' | 'stepKind',
): (payload: z.core.ParsePayload<Timing>) => void {
  return (payload) => {
    const rule = payload.value;
    if (needsStep(rule.trigger) && !rule[stepKey])
      report(payload, notSelected(msg`Step`), [stepKey]);
    if (delayInMinutes(rule) > maxDelayMinutes) {
      report(payload, new Problem(msg`A delay may be at most 90 days`), ['delay']);
    }
  };
}

const ids = z.optional(z.array(z.number()));
const bound = z.nullish(z.number());
const ruleConditions = z.object({
  tagIds: ids,
  sources: z.optional(z.array(idsOf(resumeSources))),
  assigneeIds: ids,
  isUnassigned: z.nullish(z.boolean()),
  cityIds: ids,
  degreeIds: ids,
  genderId: bound,
  militaryServiceStatusIds: ids,
  minAge: bound,
  maxAge: bound,
  minScore: bound,
  maxScore: bound,
  testId: bound,
  testStates: z.optional(z.array(idsOf(sittingStates))),
  minTestScore: bound,
  maxTestScore: bound,
  answers: z.optional(z.array(z.string())),
});
export type RuleConditions = z.output<typeof ruleConditions>;

const ruleActions = z.object({
  tag: z.nullish(z.object({ tagIds: z.array(z.number()) })),
  assign: z.nullish(z.object({ assigneeId: z.number() })),
  task: z.nullish(
    z.object({
      title: z.string(),
      type: idsOf(taskTypes),
      assigneeId: z.number(),
      dueInDays: z.nullable(z.number()),
    }),
  ),
  checklist: z.nullish(z.object({ checklistId: z.number() })),
  message: z.nullish(z.object({ patternId: z.number() })),
  test: z.nullish(
    z.object({ testId: z.number(), days: z.number(), patternId: z.nullable(z.number()) }),
  ),
  /** Only its origin, for a caller who may not manage webhooks. */
  webhook: z.nullish(z.object({ url: z.string() })),
  move: z.nullish(z.object({ stepId: bound, stepKind: z.nullish(idsOf(stepKinds)) })),
  reject: z.nullish(
    z.object({ reasonIds: z.array(z.number()), patternId: z.nullable(z.number()) }),
  ),
});
export type RuleActions = z.output<typeof ruleActions>;

/** Without an action, it is the whole rule that cannot work. */
export const ruleProblem = z.object({
  action: z.nullable(idsOf(ruleActionKinds)),
  fault: idsOf(ruleFaults),
});
export type RuleProblem = z.output<typeof ruleProblem>;

export const ruleOutline = z.object({
  name: z.string(),
  trigger: idsOf(ruleTriggers),
  includesAdded: z.boolean(),
  repeats: z.boolean(),
  delay: z.nullable(z.number()),
  delayUnit: z.nullable(idsOf(delayUnits)),
  conditions: ruleConditions,
  exceptions: ruleConditions,
  actions: ruleActions,
});
export type RuleOutline = z.output<typeof ruleOutline>;
