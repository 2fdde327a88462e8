import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/visits';
import Bowser from 'bowser';
import type { RequestContext } from '../../platform/http/route';
import { digest, newToken } from '../../platform/secrets';
import { findOpenJob } from '../public-jobs/open-job';
import { originOf } from '../public-jobs/origin';
import { visits } from './tables';

export async function recordVisit(
  { database, userAgent: header }: RequestContext,
  { jobId, visitorId, link, publisher, ...client }: ParsedInputOf<typeof api.recordVisit>,
): Promise<{ parameter: string }> {
  const parameter = visitorId ?? newToken();
  if (!jobId) return { parameter };

  const { job } = await database.asSystem('public', (scope) => findOpenJob(scope, jobId));
  const userAgent = client.userAgent ?? header?.slice(0, 1000);
  const { browser, os, platform } = Bowser.parse(userAgent || 'unknown');
  await database.asCompany(job.companyId, async (scope) =>
    scope.db
      .insert(visits)
      .values({
        ...client,
        jobId,
        ...(await originOf(scope, jobId, { link, publisher })),
        visitorId: digest(parameter),
        userAgent,
        browser: client.browser ?? browser.name,
        browserVersion: client.browserVersion ?? browser.version,
        os: client.os ?? os.name,
        osVersion: client.osVersion ?? os.version,
        isMobile: client.mobile ?? platform.type === 'mobile',
      })
      .onConflictDoNothing(),
  );
  return { parameter };
}
