import { hashPassword } from '../modules/auth/passwords';
import { demoSlug } from '../modules/company/slugs';
import { demoLogin } from '../modules/installation/demo-login';
import { fullName } from '../modules/members/full-name';
import { users } from '../modules/members/tables';
import { addOperator } from '../modules/operators/operator-accounts';
import type { Services } from '../platform/services';
import { storeUpload } from '../platform/storage/uploads';
import { demoOperator, demoSeeker } from './demo-accounts';
import { inventApplicant } from './demo-applicants';
import { type DemoJob, demoJobs } from './demo-jobs';
import { drawResumePdf } from './draw-resume-pdf';
import { foundDemoCompany } from './founder-scope';
import { createRandom, type Random } from './random';
import { seedAdAlerts } from './seed-ad-alerts';
import { seedAdvertisers } from './seed-advertisers';
import { seedBilling, seedPriceList } from './seed-billing';
import { seedConnections } from './seed-connections';
import { prepareTickets, seedConsole } from './seed-console';
import { seedEndings } from './seed-endings';
import { seedHistory } from './seed-history';
import { seedInterviews } from './seed-interviews';
import { type DemoApplicant, seedJob } from './seed-job';
import { prepareJobBoards } from './seed-job-boards';
import { inventUploads, seedMassUpload } from './seed-mass-upload';
import { seedMessages } from './seed-messages';
import { seedPublications, seedPublishers } from './seed-publishers';
import { seedRequests } from './seed-requests';
import { seedReview } from './seed-review';
import { seedRules } from './seed-rules';
import { seedSeeker } from './seed-seeker';
import { seedSetUp } from './seed-set-up';
import { seedTeam } from './seed-team';
import { seedTests } from './seed-tests';

const founder = {
  firstName: 'سپیده',
  lastName: 'آرین',
  email: demoLogin.username,
  mobile: '09120000001',
  post: 'مدیرعامل',
  genderId: 1,
};

async function inventApplicants(
  services: Services,
  random: Random,
): Promise<Map<DemoJob, DemoApplicant[]>> {
  const byJob = new Map<DemoJob, DemoApplicant[]>();
  let serial = 0;
  for (const job of demoJobs) {
    const applicants: DemoApplicant[] = [];
    while (applicants.length < job.applicants) {
      const details = inventApplicant(job, ++serial, random);
      const file = { field: 'file', name: `رزومه ${fullName(details)}.pdf` };
      applicants.push({
        details,
        uploads: [await storeUpload(services, file, [await drawResumePdf(details)])],
      });
    }
    byJob.set(job, applicants);
  }
  return byJob;
}

/** The company is one transaction, so an interrupted start leaves no half of it. */
export async function seedDemo(services: Services): Promise<void> {
  const { database } = services;
  const random = createRandom(1405);
  const passwordHash = await hashPassword(demoLogin.password);
  const applicantsByJob = await inventApplicants(services, random);
  const unsubmitted = await inventUploads(services, demoJobs.at(-1) as DemoJob);
  const seedJobBoards = await prepareJobBoards(services);
  const seedTickets = await prepareTickets(services, demoOperator.name);

  await seedPriceList(services);
  await seedPublishers(services);
  await database.asSystem('accounts', ({ db }) =>
    db
      .insert(users)
      .values({ ...demoSeeker, passwordHash, type: 'jobseeker' })
      .onConflictDoNothing(),
  );
  await database.asSystem('accounts', (scope) =>
    addOperator(scope, { ...demoOperator, passwordHash }),
  );
  await database.asNewCompany(async (companyScope) => {
    const company = {
      name: 'نوآوران آبان',
      slug: demoSlug,
      site: 'https://example.com',
      jobFieldId: 1,
      numberEmployees: 4,
      nationalId: '14097318654',
      provinceId: 8,
      cityId: 394,
      address: 'میدان ونک، خیابان نمونه، پلاک ۱۲',
      phone: '02100000000',
      foundedOn: '2016-10-22',
    };
    const scope = await foundDemoCompany(companyScope, company, { ...founder, passwordHash });
    await seedBilling(scope);
    const team = await seedTeam(scope, passwordHash);
    const longFormId = await seedSetUp(team);
    let latestJobId = 0;
    for (const [job, applicants] of applicantsByJob) {
      latestJobId = await seedJob(job, applicants, { team, longFormId, random });
    }
    await seedReview(team, random);
    await seedEndings(team);
    await seedInterviews(team);
    await seedMessages(team);
    await seedTests(team, random);
    await seedConnections(team);
    await seedRules(team, latestJobId);
    await seedRequests(team, latestJobId);
    await seedMassUpload(team.as.hr, latestJobId, unsubmitted);
    await seedPublications(team);
    await seedJobBoards(team);
    await seedTickets(team);
    await seedHistory(team);
  });
  await seedAdvertisers(services, passwordHash, random);
  await seedSeeker(services);
  await seedAdAlerts(services);
  await seedConsole(services);
}
