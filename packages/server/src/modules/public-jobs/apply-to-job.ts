import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/public-jobs';
import { toLocale } from '@jazb/core/i18n';
import type { RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { saveApplication } from '../resumes/save-application';
import { findOpenJob } from './open-job';
import { originOf } from './origin';
import { readApplication } from './read-application';

// Room for a nervous thumb and a poor connection, and per job, so that nobody can use up
// another person's number everywhere.
const applicationsOfOneMobile = { name: 'apply', attempts: 30, perMinutes: 60 };

export async function applyToJob(
  { database, uploads, i18n }: RequestContext,
  input: ParsedInputOf<typeof api.applyToJob>,
): Promise<void> {
  const { job, form } = await database.asSystem('public', (scope) => findOpenJob(scope, input.id));
  const application = readApplication(form, input, uploads);
  await countAttempt(database, applicationsOfOneMobile, `${job.id} ${application.details.mobile}`);
  await database.asCompany(job.companyId, async (scope) => {
    const origin = await originOf(scope, job.id, input);
    const locale = toLocale(i18n.locale);
    await saveApplication(scope, { ...application, ...origin, locale, jobId: job.id });
  });
}
