import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { noticeChannels } from '../domain/notices';
import { flowStepTypes, requestVariables } from '../domain/requests';
import { distinctBy, field, flag, list, optional, recordId, text } from '../fields';
import { type Checked, checkText, Problem } from '../validation';
import { defineCatalogue } from './catalogue';
import { idsOf, named } from './shapes';
import { stepListRules } from './step-templates';

export const flowStep = z.object({
  name: z.string(),
  type: idsOf(flowStepTypes),
  approverIds: z.array(z.number()),
  /** How its approvers are told that a request has reached them. */
  channels: z.array(idsOf(noticeChannels)),
  /** A message pattern of the type `request`. */
  patternId: z.optional(z.nullable(z.number())),
  /** The step's own text, where it names no pattern. With neither, the wording is Jazb's. */
  messagePattern: z.nullable(z.string()),
});
export type FlowStep = z.output<typeof flowStep>;

function checkPattern(typed: string): Checked<string> {
  const variable = typed
    .match(/\{[^{}]*\}/g)
    ?.find((each) => !requestVariables.some(({ id }) => each === `{${id}}`));
  if (variable) return new Problem(msg`${variable} is not a variable of this pattern`);
  return checkText(typed, msg`Message pattern`, { max: 500 });
}

const flowStepInput = z.extend(flowStep, {
  name: text(msg`Step name`, { max: 60 }),
  approverIds: list(recordId('member'), {
    max: 20,
    whenEmpty: new Problem(msg`Choose at least one approver`),
  }),
  channels: list(idsOf(noticeChannels), { max: 3 }),
  patternId: optional(recordId('messagePattern', msg`Message pattern`)),
  messagePattern: optional(field(z.string(), checkPattern, { example: '{title}' })),
});

/** A request owns a copy of its flow, so no change here reaches one that is under way. */
export const {
  list: listRequestFlows,
  create: createRequestFlow,
  update: updateRequestFlow,
  remove: deleteRequestFlow,
} = defineCatalogue({
  noun: 'request flow',
  path: '/api/v2/request-flows',
  record: 'requestFlow',
  right: 'requests.manageFlows',
  input: {
    name: text(msg`Flow name`),
    /** The default serves every department that has no flow of its own, and cannot be deleted. */
    isDefault: optional(flag()),
    /** A department has at most one flow. */
    departmentIds: list(recordId('department')),
    steps: list(flowStepInput, stepListRules).check(distinctBy(({ name }) => name, 'name')),
  },
  entry: z.extend(named, {
    isDefault: z.boolean(),
    departmentIds: z.array(z.number()),
    steps: z.array(flowStep),
  }),
});
