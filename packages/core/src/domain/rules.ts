import { msg } from '@lingui/core/macro';
import type { Option } from './options';

export const ruleTriggers = [
  { id: 'arrives', text: msg`A resume arrives`, needsStep: false },
  { id: 'enters', text: msg`A resume enters a step`, needsStep: true },
  { id: 'scored', text: msg`An ability or custom test gets its score`, needsStep: false },
] as const;
export type RuleTrigger = (typeof ruleTriggers)[number]['id'];

export function needsStep(trigger: unknown): boolean {
  return ruleTriggers.some((each) => each.id === trigger && each.needsStep);
}

/** In the order that a rule takes them. Those that take the resume out of its step come last. */
export const ruleActionKinds = [
  { id: 'tag', text: msg`Add tags` },
  { id: 'assign', text: msg`Assign a reviewer` },
  { id: 'task', text: msg`Create a task` },
  { id: 'checklist', text: msg`Attach a checklist` },
  { id: 'message', text: msg`Message the candidate` },
  { id: 'test', text: msg`Send a test` },
  { id: 'webhook', text: msg`Call an API address` },
  { id: 'move', text: msg`Move to another step` },
  { id: 'reject', text: msg`Reject and archive` },
] as const satisfies readonly Option<string>[];
export type RuleActionKind = (typeof ruleActionKinds)[number]['id'];

export const delayUnits = [
  { id: 'minutes', text: msg({ message: 'Minutes', context: 'delay unit' }) },
  { id: 'hours', text: msg({ message: 'Hours', context: 'delay unit' }) },
  { id: 'days', text: msg({ message: 'Days', context: 'delay unit' }) },
] as const satisfies readonly Option<string>[];
export type DelayUnit = (typeof delayUnits)[number]['id'];

const minutesIn: Record<DelayUnit, number> = { minutes: 1, hours: 60, days: 24 * 60 };

export function delayInMinutes(rule: {
  delay: number | null;
  delayUnit: DelayUnit | null;
}): number {
  return (rule.delay ?? 0) * minutesIn[rule.delayUnit ?? 'minutes'];
}

/** Why a rule, or one of its actions, cannot do its work. */
export const ruleFaults = [
  { id: 'deleted', text: msg`What was chosen for it has been deleted` },
  { id: 'partlyDeleted', text: msg`Some of what was chosen for it has been deleted` },
  { id: 'noStep', text: msg`The job has no such step` },
  { id: 'sameStep', text: msg`The resume is already in that step` },
  { id: 'noQuestion', text: msg`A question or choice in its conditions is not on the job's form` },
  { id: 'noAccess', text: msg`That member has no access to this job's resumes` },
  {
    id: 'approversOnly',
    text: msg`The step is kept for its approvers, so one of them must save the rule`,
  },
  { id: 'testPattern', text: msg`A test invitation can be sent only with a test` },
  {
    id: 'requestPattern',
    text: msg`This pattern is for colleagues, and no candidate can be sent it`,
  },
  { id: 'interviewPattern', text: msg`An interview's pattern is sent only with an interview` },
  { id: 'notInPlan', text: msg`The company's plan does not include this test` },
  { id: 'notTestPattern', text: msg`Choose a test invitation pattern, or use the standard text` },
  { id: 'testIsOpen', text: msg`The candidate already has this test open` },
  {
    id: 'personality',
    text: msg`A personality test has no score, and no rule may act on its result`,
  },
  { id: 'switchedOff', text: msg`The webhook of this address is switched off` },
  { id: 'noAddress', text: msg`The candidate has no email address` },
  { id: 'loop', text: msg`Rules brought the resume back to it, which would never end` },
  { id: 'failed', text: msg`An unexpected error stopped it` },
] as const satisfies readonly Option<string>[];
export type RuleFault = (typeof ruleFaults)[number]['id'];
