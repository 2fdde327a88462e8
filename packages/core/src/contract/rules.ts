import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { stepKinds } from '../domain/hiring';
import { flag, list, optional, recordId } from '../fields';
import { noOptionChosen } from '../validation';
import { applicationForm } from './application-form';
import { defineOperation } from './operation';
import { resumeRow } from './resume-shapes';
import {
  audienceInput,
  ruleInput,
  ruleOutline,
  ruleProblem,
  templateInput,
  timingIsSound,
} from './rule-shapes';
import { created, idsOf, named, nothing } from './shapes';
import { stepOutline } from './step-templates';

const access = { caller: 'employer', right: 'rules.manage' } as const;
const change = { access, output: nothing, successCode: 204 } as const;
const [jobId, ruleId, templateId] = [recordId('job'), recordId('rule'), recordId('ruleTemplate')];

const rule = z.extend(ruleOutline, {
  id: z.number(),
  stepId: z.nullable(z.number()),
  isEnabled: z.boolean(),
  /** The template that it was copied from. */
  templateId: z.nullable(z.number()),
  /** Who last saved it or switched it on. */
  authorName: z.string(),
  problems: z.array(ruleProblem),
  runCount: z.number(),
  /** The resumes whose delay is running. */
  waitingCount: z.number(),
});
export type Rule = z.output<typeof rule>;

export const listRules = defineOperation({
  summary: "A job's step rules, in the order that they run, with the steps and questions they name",
  method: 'GET',
  path: '/api/v2/jobs/{jobId}/rules',
  access,
  input: z.object({ jobId }),
  output: z.object({
    job: z.object({
      id: z.number(),
      title: z.string(),
      steps: z.array(z.extend(stepOutline, { id: z.number() })),
      customFields: applicationForm.shape.customFields,
    }),
    data: z.array(rule),
  }),
});
export type RuledJob = z.output<typeof listRules.output>['job'];

export const createRule = defineOperation({
  summary:
    'Add a rule to a job, for the resumes that come from now on. The caller must be allowed to ' +
    'take each of its actions by hand.',
  method: 'POST',
  path: '/api/v2/jobs/{jobId}/rules',
  access,
  input: z.object({ jobId, ...ruleInput }).check(timingIsSound('stepId')),
  output: created,
  successMessage: msg`Saved`,
});

export const updateRule = defineOperation({
  ...change,
  summary:
    'Replace a rule. Resumes that wait on its delay keep their time, unless its trigger or step ' +
    'changes, which drops them.',
  method: 'PUT',
  path: '/api/v2/rules/{id}',
  input: z.object({ id: ruleId, ...ruleInput }).check(timingIsSound('stepId')),
  successMessage: msg`Saved`,
});

export const setRuleStatus = defineOperation({
  ...change,
  summary: 'Switch a rule on or off. Switching it off drops the resumes that wait on its delay.',
  method: 'PUT',
  path: '/api/v2/rules/{id}/status',
  input: z.object({ id: ruleId, isEnabled: flag() }),
});

export const reorderRules = defineOperation({
  ...change,
  summary:
    "Put some of a job's rules in this order, in the places that they hold between them. Resumes " +
    'that already wait on a delay keep the order that they began with.',
  method: 'PUT',
  path: '/api/v2/jobs/{jobId}/rules/order',
  input: z.object({ jobId, ruleIds: list(ruleId, { max: 50, whenEmpty: noOptionChosen }) }),
});

export const deleteRule = defineOperation({
  ...change,
  summary: 'Delete a rule. What it has done stays in the history of each resume.',
  method: 'DELETE',
  path: '/api/v2/rules/{id}',
  input: z.object({ id: ruleId }),
  successMessage: msg`Deleted`,
});

export const previewRule = defineOperation({
  summary:
    "Which resumes of a job, or of all the caller's jobs, meet a rule's conditions now. It " +
    'changes nothing.',
  method: 'POST',
  path: '/api/v2/rules/preview',
  access,
  input: z.object({ jobId: optional(jobId), ...audienceInput }),
  output: z.object({
    /** Of all the resumes, in any step or the archive. */
    total: z.number(),
    matchCount: z.number(),
    /** The ten matches that moved last. */
    data: z.array(resumeRow),
  }),
});

const ruleTemplate = z.extend(ruleOutline, {
  id: z.number(),
  stepKind: z.nullable(idsOf(stepKinds)),
  isForNewJobs: z.boolean(),
  problems: z.array(ruleProblem),
  /** The jobs that have a copy of it. */
  jobCount: z.number(),
});
export type RuleTemplate = z.output<typeof ruleTemplate>;

export const listRuleTemplates = defineOperation({
  summary: 'Every rule template of the company',
  method: 'GET',
  path: '/api/v2/rule-templates',
  access,
  input: nothing,
  output: z.object({ data: z.array(ruleTemplate) }),
});

export const createRuleTemplate = defineOperation({
  summary: "Add a rule template. Its name must differ from the others'.",
  method: 'POST',
  path: '/api/v2/rule-templates',
  access,
  input: z.object(templateInput).check(timingIsSound('stepKind')),
  output: created,
  successMessage: msg`Saved`,
});

export const updateRuleTemplate = defineOperation({
  ...change,
  summary: 'Replace a rule template. Jobs keep their copies until it is applied to them again.',
  method: 'PUT',
  path: '/api/v2/rule-templates/{id}',
  input: z.object({ id: templateId, ...templateInput }).check(timingIsSound('stepKind')),
  successMessage: msg`Saved`,
});

export const deleteRuleTemplate = defineOperation({
  ...change,
  summary: 'Delete a rule template. Jobs keep their copies.',
  method: 'DELETE',
  path: '/api/v2/rule-templates/{id}',
  input: z.object({ id: templateId }),
  successMessage: msg`Deleted`,
});

export const applyRuleTemplate = defineOperation({
  summary: 'Give each of these jobs a copy of a template, in place of any that it had',
  method: 'POST',
  path: '/api/v2/rule-templates/{id}/jobs',
  access,
  input: z.object({ id: templateId, jobIds: list(jobId, { whenEmpty: noOptionChosen }) }),
  output: z.object({
    appliedCount: z.number(),
    /** The jobs that it does not fit, and why. */
    skipped: z.array(z.extend(named, { reason: z.string() })),
  }),
});
