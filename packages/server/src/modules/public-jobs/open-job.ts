import type { ApplicationForm } from '@jazb/core/application';
import type { PublicJob } from '@jazb/core/contract/public-jobs';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import { companies } from '../company/tables';
import { forms } from '../forms/tables';
import { namesOf } from '../jobs/job-headline';
import { statusOf } from '../jobs/job-status';
import { type JobRecord, jobs } from '../jobs/tables';
import { isOutsidePlan } from '../tests/find-test';
import { findPublicCompany, type PublicCompany, presentCompany } from './public-company';

export interface OpenJob {
  job: JobRecord & { publishedAt: Date };
  company: PublicCompany;
  form: ApplicationForm;
}

/** A job that takes applications. One that never has is as unknown as one that does not exist. */
export async function findOpenJob(
  scope: Scope,
  id: number,
  slug: string | null = null,
): Promise<OpenJob> {
  const isTheirs = slug ? eq(jobs.companyId, (await findPublicCompany(scope, slug)).id) : undefined;
  const [row] = await scope.db
    .select({ job: jobs, company: companies, form: forms })
    .from(jobs)
    .innerJoin(companies, eq(companies.id, jobs.companyId))
    .innerJoin(forms, eq(forms.id, jobs.formId))
    .where(and(eq(jobs.id, id), isNotNull(jobs.publishedAt), isTheirs));
  if (!row) throw new Refusal(404, msg`This job was not found`);

  const { job, company, form } = row;
  if (!statusOf(job).isActive) throw new Refusal(410, msg`This job no longer takes applications`);
  const offersNoTest = await isOutsidePlan({ ...scope, companyId: company.id }, job.testId);
  return {
    job: { ...job, testId: offersNoTest ? null : job.testId } as OpenJob['job'],
    company: presentCompany(company),
    form: {
      fields: job.fields ?? form.fields,
      customFields: job.customFields ?? form.customFields,
    },
  };
}

export function presentOpenJob({ job, ...rest }: OpenJob, i18n: I18n): Presentable<PublicJob> {
  const title = job.isPool ? i18n._(msg`General application`) : job.title;
  return { ...job, ...namesOf(job, i18n), ...rest, title, isGeneral: job.isPool };
}
