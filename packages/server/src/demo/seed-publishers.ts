import { type JobLevel, ownBoard } from '@jazb/core/domain';
import { and, eq, sql } from 'drizzle-orm';
import { jobIsActive } from '../modules/jobs/job-is-active';
import { type JobRecord, jobs } from '../modules/jobs/tables';
import { createInternRequest } from '../modules/publishers/intern-requests';
import { submitPublications } from '../modules/publishers/submit-publications';
import { publications, publishers } from '../modules/publishers/tables';
import { resumes } from '../modules/resumes/tables';
import { visits } from '../modules/visits/tables';
import { one } from '../platform/database/queries';
import type { MemberScope } from '../platform/http/caller';
import type { Services } from '../platform/services';
import { demoPublishers } from './demo-publishers';
import type { DemoTeam } from './seed-team';

interface Placing {
  slugs: string[];
  technology?: string;
  level?: JobLevel;
}

// Besides our own board. Those that review are left waiting, apart from one refusal.
const placings: Record<string, Placing> = {
  'حسابدار ارشد': { slugs: ['taraznameh', 'kar-nameh'], level: 'senior' },
  'کارشناس فروش سازمانی': { slugs: ['bazarban', 'kar-nameh', 'eccim'], level: 'junior' },
  'طراح محصول (UI/UX)': { slugs: ['tarh-o-negar'], technology: 'Figma', level: 'senior' },
  'کارآموز پشتیبانی مشتریان': { slugs: ['gam-aval'], level: 'intern' },
  'برنامه‌نویس ارشد فرانت‌اند': {
    slugs: ['kodgah', 'doorkar', 'nopa-khabar', 'dadeh-kavan'],
    technology: 'React, TypeScript',
    level: 'senior',
  },
};
const refusal = {
  slug: 'dadeh-kavan',
  reason: 'این آگهی در حوزه داده نیست. فقط فرصت‌های شغلی داده و یادگیری ماشین را منتشر می‌کنیم.',
};

export async function seedPublishers({ database }: Services): Promise<void> {
  await database.asSystem('platform', ({ db }) =>
    db.insert(publishers).values(demoPublishers).onConflictDoNothing(),
  );
}

async function idOf({ db }: MemberScope, slug: string): Promise<number> {
  return (await one(db.select().from(publishers).where(eq(publishers.slug, slug)))).id;
}

/** Shares out two in three of the resumes that came by no link, with the visits that led to them. */
async function credit({ db }: MemberScope, jobId: number, publisherIds: number[]): Promise<void> {
  const direct = await db
    .select({ id: resumes.id })
    .from(resumes)
    .where(and(eq(resumes.jobId, jobId), eq(resumes.source, 'careers')))
    .orderBy(resumes.id);
  const brought = direct.filter((_, index) => index % 3 < 2);
  for (const [turn, publisherId] of publisherIds.entries()) {
    const theirs = brought.filter((_, index) => index % publisherIds.length === turn);
    for (const { id } of theirs) {
      await db.update(resumes).set({ source: 'publisher', publisherId }).where(eq(resumes.id, id));
    }
    const length = 6 + theirs.length * 11 + ((jobId + publisherId) % 9);
    await db.insert(visits).values(
      Array.from({ length }, (_, index) => ({
        jobId,
        publisherId,
        visitorId: `${index}`,
        isMobile: index % 4 > 0,
      })),
    );
  }
}

async function publish(scope: MemberScope, job: JobRecord): Promise<void> {
  const { slugs = [], technology = null, level = null } = placings[job.title] ?? {};
  const publisherIds: number[] = [ownBoard.publisherId];
  for (const slug of slugs) publisherIds.push(await idOf(scope, slug));
  const { data } = await submitPublications(scope, {
    jobId: job.id,
    publisherIds,
    technology,
    level,
  });
  const since = (job.publishedAt as Date).toISOString();
  await scope.db
    .update(publications)
    .set({
      requestedAt: new Date(since),
      approvedAt: sql`case when approved_at is not null then ${since}::timestamptz end`,
    })
    .where(eq(publications.jobId, job.id));
  const approved = data.filter(({ status }) => status === 'approved');
  await credit(
    scope,
    job.id,
    approved.map(({ publisherId }) => publisherId),
  );
}

export async function seedPublications({ as: { hr: scope } }: DemoTeam): Promise<void> {
  const { db } = scope;
  const open = await db
    .select()
    .from(jobs)
    .where(and(jobIsActive, eq(jobs.isPool, false)))
    .orderBy(jobs.id);
  for (const job of open) await publish(scope, job);
  await db
    .update(publications)
    .set({ status: 'rejected', reason: refusal.reason })
    .where(eq(publications.publisherId, await idOf(scope, refusal.slug)));
  await createInternRequest(scope, {
    publisherId: await idOf(scope, 'daneshgah-sepehr'),
    college: 'دانشکده مهندسی کامپیوتر',
    fields: 'مهندسی نرم‌افزار، علوم کامپیوتر',
    genderId: null,
    capacity: 5,
    count: 3,
    companyNationalId: '14097318654',
    phone: '02100000000',
    description: 'دوره سه‌ماهه در تیم محصول، با مربی و کمک‌هزینه ماهانه.',
    isByInterviewOnly: true,
  });
}
