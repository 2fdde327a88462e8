// The demo job seeker's saved resume and history. The demo company is left for them to apply to.
import type { ResumeSections } from '@jazb/core/application';
import { ownBoard, type StepKind } from '@jazb/core/domain';
import { and, desc, eq, ne } from 'drizzle-orm';
import { withdraw } from '../modules/application-status/standing';
import { findAccount } from '../modules/auth/accounts';
import { isShownBy } from '../modules/boards/board-jobs';
import { findOwned } from '../modules/company/owned-records';
import { demoSlug } from '../modules/company/slugs';
import { companies } from '../modules/company/tables';
import { stepsOf } from '../modules/jobs/job-steps';
import { type JobRecord, jobSteps, jobs } from '../modules/jobs/tables';
import { detailsOf } from '../modules/mass-upload/details-of';
import { relocateResumes } from '../modules/pipeline/relocate-resumes';
import { publications } from '../modules/publishers/tables';
import { resumes } from '../modules/resumes/tables';
import { sendApplication } from '../modules/seekers/apply';
import { blankSections, enterSeeker } from '../modules/seekers/find-seeker';
import { replaceFile } from '../modules/seekers/resume-file';
import { seekerResumes, sentApplications } from '../modules/seekers/tables';
import { secondsFromNow } from '../platform/database/columns';
import type { CompanyScope, Scope } from '../platform/database/scope';
import { found } from '../platform/refusal';
import type { Services } from '../platform/services';
import { storeUpload, type Upload } from '../platform/storage/uploads';
import { drawResumePdf } from './draw-resume-pdf';

const email = 'seeker@example.com';
const softwareCategoryId = 2;

const records = {
  experience: [
    {
      title: 'برنامه‌نویس فرانت‌اند',
      company: 'پرداخت‌یار سپهر',
      startYear: 1401,
      endYear: null,
      description: 'بازنویسی پنل پذیرندگان و کاهش زمان بارگذاری آن به کمتر از دو ثانیه',
    },
    {
      title: 'توسعه‌دهنده وب',
      company: 'استودیو نقش و کد',
      startYear: 1398,
      endYear: 1401,
      description: 'ساخت و پشتیبانی فروشگاه‌های اینترنتی برای کسب‌وکارهای کوچک',
    },
  ],
  education: [{ field: 'مهندسی کامپیوتر', degreeId: 4, institute: 'دانشگاه گیلان', endYear: 1397 }],
  skills: [
    { name: 'React', levelId: 4 },
    { name: 'TypeScript', levelId: 3 },
    { name: 'CSS', levelId: 3 },
    { name: 'Node.js', levelId: 2 },
    { name: 'آزمون‌نویسی', levelId: 2 },
  ],
  languages: [{ name: 'انگلیسی', levelId: 3 }],
} satisfies Partial<ResumeSections>;

const personal = {
  genderId: 2,
  birthDate: '1996-08-12',
  maritalStatusId: 1,
  militaryServiceStatusId: 1,
};

type Fate = StepKind | 'rejected' | 'withdrawn';

/** Newest first. */
const fates: Fate[] = ['new', 'interview', 'rejected', 'withdrawn'];

async function jobsToApplyTo({ db }: Scope): Promise<JobRecord[]> {
  const rows = await db
    .select({ job: jobs })
    .from(jobs)
    .innerJoin(publications, and(eq(publications.jobId, jobs.id), isShownBy(ownBoard.publisherId)))
    .innerJoin(companies, and(eq(companies.id, jobs.companyId), ne(companies.slug, demoSlug)))
    .where(eq(jobs.categoryId, softwareCategoryId))
    .orderBy(desc(jobs.publishedAt))
    .limit(fates.length);
  return rows.map(({ job }) => job);
}

async function meetFate(scope: CompanyScope, resumeId: number, fate: Fate): Promise<void> {
  const resume = await findOwned(scope, resumes, resumeId);
  const from = await findOwned(scope, jobSteps, resume.stepId);
  if (fate === 'withdrawn') return withdraw(scope, resume, 'پیشنهاد دیگری را پذیرفتم.');
  if (fate === 'rejected') {
    const rejection = { reasons: [], description: null };
    return relocateResumes(scope, [resumeId], { from, to: 'archive', rejection });
  }
  const to = (await stepsOf(scope, resume.jobId)).find(({ kind }) => kind === fate);
  if (to && to.id !== from.id) await relocateResumes(scope, [resumeId], { from, to });
}

export async function seedSeeker(services: Services): Promise<void> {
  const { database } = services;
  const user = found(
    await database.asSystem('accounts', (scope) => findAccount(scope, 'jobseeker', email)),
  );
  const { firstName, lastName } = user;
  const contact = { email, phoneNumber: null, cityId: 394 };
  const details = {
    ...detailsOf({ firstName, lastName, email, mobile: user.mobile ?? '' }, records),
    ...contact,
  };
  const pdf = await drawResumePdf(details);
  const storeFile = (): Promise<Upload> =>
    storeUpload(services, { field: 'file', name: `رزومه ${firstName} ${lastName}.pdf` }, [pdf]);

  const blank = blankSections(user);
  const sections = {
    ...blank,
    ...records,
    contact,
    personal: { ...blank.personal, ...personal, categoryId: softwareCategoryId },
  };
  const upload = await storeFile();
  const senderId = await database.asSystem('accounts', async (scope) => {
    const { resume } = await enterSeeker(scope, user.id);
    await scope.db.update(seekerResumes).set({ sections }).where(eq(seekerResumes.id, resume.id));
    return (await replaceFile(scope, resume, upload)).id;
  });

  for (const [index, job] of (await database.asSystem('public', jobsToApplyTo)).entries()) {
    const application = {
      details,
      uploads: [await storeFile()],
      source: 'publisher' as const,
      publisherId: ownBoard.publisherId,
    };
    // Nothing has really happened, so nobody is told.
    const quietly = <Result>(work: (scope: CompanyScope) => Promise<Result>): Promise<Result> =>
      database.asCompany(job.companyId, (scope) => work({ ...scope, emit: async () => {} }));
    const resumeId = await quietly((scope) => sendApplication(scope, senderId, job, application));
    const adSeconds = (Date.now() - Number(job.publishedAt)) / 1000;
    await quietly(async (scope) => {
      await meetFate(scope, resumeId, fates[index] ?? 'new');
      await scope.db
        .update(sentApplications)
        .set({
          sentAt: secondsFromNow(-Math.round((adSeconds * (index + 1)) / (fates.length + 1))),
        })
        .where(eq(sentApplications.jobId, job.id));
    });
  }
}
