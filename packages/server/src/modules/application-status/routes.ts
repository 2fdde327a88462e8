import * as api from '@jazb/core/contract/application-status';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { imageUrl } from '../images/images';
import { jobs } from '../jobs/tables';
import { findResume } from '../resumes/find-resume';
import { type ResumeRecord, resumes } from '../resumes/tables';
import { isOpen, statusOf, withdraw } from './standing';
import { statusLinks } from './tables';

async function followLink<Result>(
  { database }: Services,
  token: string,
  work: (scope: CompanyScope, resume: ResumeRecord) => Promise<Result>,
): Promise<Result> {
  const [link] = await database.asSystem('public', ({ db }) =>
    db
      .select()
      .from(statusLinks)
      .where(eq(statusLinks.tokenHash, digest(token))),
  );
  if (!link) throw new Refusal(404, msg`This link is not valid. Check that it was copied whole.`);
  if (link.expiresAt <= new Date()) throw new Refusal(410, msg`This link has expired`);
  return database.asCompany(link.companyId, async (scope) =>
    work(scope, await findOwned(scope, resumes, link.resumeId)),
  );
}

export const routes: Route[] = [
  route(api.getApplicationStatus, (context, { token }) =>
    followLink(context, token, async (scope, resume) => {
      const company = await one(scope.db.select().from(companies));
      const status = await statusOf(scope, resume);
      return {
        status,
        company: { ...company, logo: imageUrl(company.logoKey) },
        jobTitle: (await findOwned(scope, jobs, resume.jobId)).title,
        receivedAt: resume.receivedAt,
        canWithdraw: isOpen(status),
      };
    }),
  ),
  route(api.withdrawApplication, (context, { token, reason }) =>
    followLink(context, token, (scope, resume) => withdraw(scope, resume, reason)),
  ),
  memberRoute(api.revokeStatusLinks, async (scope, { id }) => {
    await findResume(scope, id, 'canMessage');
    await scope.db
      .update(statusLinks)
      .set({ expiresAt: new Date() })
      .where(eq(statusLinks.resumeId, id));
  }),
];
