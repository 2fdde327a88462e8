import { addDays, tehranToday } from '@jazb/core';
import { jobInput } from '@jazb/core/contract/job-shapes';
import { servedOrExempt } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import { createJob } from '../modules/jobs/create-job';
import { jobs } from '../modules/jobs/tables';
import { cityOf } from '../modules/lookups/places';
import { publications } from '../modules/publishers/tables';
import type { MemberScope } from '../platform/http/caller';
import type { Services } from '../platform/services';
import { type DemoAd, type DemoAdvertiser, demoAdvertisers } from './demo-advertisers';
import { foundDemoCompany } from './founder-scope';
import type { Random } from './random';

const hourInMs = 3_600_000;

async function advertise(
  scope: MemberScope,
  company: DemoAdvertiser,
  { millionTomans, cityId = company.cityId, ...ad }: DemoAd,
  publishedAt: Date,
): Promise<void> {
  const duties = ad.duties.split('؛ ').map((duty) => `<li><p>${duty}</p></li>`);
  const input = jobInput.parse({
    data: {
      cooperationTypeId: 1,
      ...ad,
      cityId,
      provinceId: cityOf(cityId)?.provinceId,
      categoryId: Math.floor(ad.subcategoryId / 100),
      minSalary: millionTomans && millionTomans * 10 ** 7,
      duties: `<p>${company.about}</p><p><strong>وظایف</strong></p><ul>${duties.join('')}</ul>`,
    },
    militaryServiceStatusId: ad.experienceYears && ad.genderId !== 1 ? servedOrExempt.id : null,
  });
  const { id: jobId } = await createJob(scope, { ...input, isActive: true, requestId: null });
  await scope.db
    .update(jobs)
    .set({ createdAt: publishedAt, publishedAt })
    .where(eq(jobs.id, jobId));
  await scope.db.insert(publications).values(
    company.publisherIds.map((publisherId) => ({
      jobId,
      publisherId,
      status: 'approved' as const,
      requestedAt: publishedAt,
      approvedAt: publishedAt,
    })),
  );
}

/** So that the public boards show more than one company. */
export async function seedAdvertisers(
  { database }: Services,
  passwordHash: string,
  random: Random,
): Promise<void> {
  for (const [index, company] of demoAdvertisers.entries()) {
    const { name, slug, cityId } = company;
    const [firstName, lastName] = company.founder;
    await database.asNewCompany(async (companyScope) => {
      const scope = await foundDemoCompany(
        companyScope,
        {
          name,
          slug,
          cityId,
          provinceId: cityOf(cityId)?.provinceId,
          site: `https://${slug}.example.com`,
          jobFieldId: index + 1,
          numberEmployees: 2,
          planEndsOn: addDays(tehranToday(), random.between(20, 300)),
        },
        {
          firstName,
          lastName,
          passwordHash,
          email: `${slug}@example.com`,
          mobile: `0912000090${index}`,
        },
      );
      for (const ad of company.ads) {
        await advertise(
          scope,
          company,
          ad,
          new Date(Date.now() - random.between(2, 500) * hourInMs),
        );
      }
    });
  }
}
