import type { CustomField } from '@jazb/core/application';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { forbidden } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { forms } from '../forms/tables';
import { findJob } from '../jobs/job-access';
import { stepsOf } from '../jobs/job-steps';
import { type JobRecord, type JobStep, jobs } from '../jobs/tables';

/** A job, with what its rules can name. */
export interface RulePlace extends JobRecord {
  steps: JobStep[];
  customFields: CustomField[];
}

export async function placeOf(scope: CompanyScope, jobId: number): Promise<RulePlace> {
  const job = await findOwned(scope, jobs, jobId);
  return {
    ...job,
    steps: await stepsOf(scope, jobId),
    customFields: job.customFields ?? (await findOwned(scope, forms, job.formId)).customFields,
  };
}

/** A job's rules are in the hands of those who may move its resumes. */
export async function requireReviewer(scope: MemberScope, jobId: number): Promise<void> {
  const { permissions } = await findJob(scope, jobId);
  if (!permissions.canMoveResumes) throw forbidden();
}

/** The step that a rule belongs to. Resumes arrive in the first. */
export function homeStepOf(steps: JobStep[], stepId: number | null): JobStep | undefined {
  return stepId ? steps.find(({ id }) => id === stepId) : steps[0];
}
