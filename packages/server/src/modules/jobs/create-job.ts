import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/jobs';
import { limits } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import { keepStepsWithinPlan, keepWithinPlan } from '../plan-limits/within-plan';
import { publishRequest } from '../requests/decide';
import { addStandingRules, copyRules } from '../rules/inherit-rules';
import { defaultSteps } from '../step-templates/default-template';
import { jobDataOf } from './get-job';
import { findJob } from './job-access';
import { refuseIdleApprovers, stepsOf, writeSteps } from './job-steps';
import { saveTeam, teamOf, withCreator } from './job-team';
import { jobValuesOf } from './job-values';
import { jobs } from './tables';

async function insertJob(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.createJob>,
): Promise<{ id: number }> {
  const { db, member } = scope;
  const isEnabled = input.isActive ?? true;
  const values = await jobValuesOf(scope, input);
  const { id } = await one(
    db
      .insert(jobs)
      .values({ ...values, isEnabled, publishedAt: isEnabled ? new Date() : null })
      .returning({ id: jobs.id }),
  );
  const ownSteps = can(member, 'steps.edit') ? input.steps : undefined;
  const usualSteps = await defaultSteps(scope);
  await keepStepsWithinPlan(scope, ownSteps?.length ?? 0, usualSteps.length);
  await writeSteps(scope, id, ownSteps ?? usualSteps);
  await saveTeam(scope, { id, title: values.title }, withCreator(input.users ?? [], member));
  await refuseIdleApprovers(scope, id);
  if (input.requestId) await publishRequest(scope, input.requestId, id);
  if (isEnabled) await keepWithinPlan(scope, 'activeJobCount');
  return { id };
}

export async function createJob(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.createJob>,
): Promise<{ id: number }> {
  const job = await insertJob(scope, input);
  await addStandingRules(scope, job.id);
  return job;
}

export async function copyJob(scope: MemberScope, { id }: { id: number }): Promise<{ id: number }> {
  const { job } = await findJob(scope, id);
  const title = [...job.title].slice(0, limits.text / 2).join('');
  const steps = await stepsOf(scope, id);
  const copy = await insertJob(scope, {
    ...job,
    data: { ...jobDataOf(job), title: scope.i18n._(msg`${title} (copy)`) },
    steps: steps.map(({ name, kind, approverIds }) => ({ name, kind, approverIds })),
    users: await teamOf(scope, id),
    isActive: false,
    requestId: null,
  });
  await scope.db.update(jobs).set({ testId: job.testId }).where(eq(jobs.id, copy.id));
  await copyRules(scope, id, copy.id);
  return copy;
}
