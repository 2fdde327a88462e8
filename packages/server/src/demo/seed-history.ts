// A year of finished hiring for the reports, written in bulk and not played out act by act.
import { eq, isNotNull, sql } from 'drizzle-orm';
import { stepsOf } from '../modules/jobs/job-steps';
import { jobs } from '../modules/jobs/tables';
import { createLink } from '../modules/links/links';
import { publications } from '../modules/publishers/tables';
import { rejectReasons } from '../modules/reject-reasons/tables';
import { addResumes } from '../modules/resumes/add-resumes';
import { resumeHistory } from '../modules/resumes/tables';
import { isAnyOf } from '../platform/database/queries';
import { inventApplicant } from './demo-applicants';
import { type DemoJob, demoJobs } from './demo-jobs';
import { inventMessages } from './history/invent-messages';
import { dayInMs, inventStory, type Story } from './history/invent-story';
import { inventVisits, type Origin } from './history/invent-visits';
import { insertRows, saveStories } from './history/save-stories';
import { createRandom, type Random } from './random';
import { addJob } from './seed-job';
import type { DemoTeam } from './seed-team';

/** Oldest first. Each is modelled on the demo job of that index. */
const pastJobs: [title: string, model: number, applicants: number][] = [
  ['کارشناس حسابداری', 1, 18],
  ['کارشناس فروش تلفنی', 2, 27],
  ['برنامه‌نویس React', 5, 22],
  ['انباردار', 0, 16],
  ['کارشناس مرکز تماس', 4, 34],
  ['طراح رابط کاربری', 3, 24],
  ['کارشناس توسعه بازار', 2, 31],
  ['کارشناس خزانه‌داری', 1, 23],
  ['برنامه‌نویس وب', 5, 38],
  ['کارشناس لجستیک', 0, 26],
  ['کارشناس موفقیت مشتری', 4, 33],
  ['پژوهشگر تجربه کاربری', 3, 21],
];
const daysBetweenJobs = 25;
const youngestJobDays = 68;
const openDays = 30;
const yearsWorked = [0, 0, 0, 2, 2, 4, 4, 6, 9, 11, 16];

/** To pick from: an origin is there more often the more it brings. */
export async function originsOf({ as }: DemoTeam, jobId: number): Promise<Origin[]> {
  const link = async (name: string): Promise<Origin> => ({
    source: 'link',
    linkId: (await createLink(as.hr, { name, jobId, description: null })).id,
  });
  const [linkedIn, telegram] = [await link('پست لینکدین'), await link('کانال تلگرام شرکت')];
  const publishers = await as.hr.db
    .selectDistinct({ publisherId: publications.publisherId })
    .from(publications)
    .where(isNotNull(publications.approvedAt))
    .orderBy(publications.publisherId)
    .limit(2);
  return [
    ...Array<Origin>(4).fill({ source: 'careers' }),
    ...[linkedIn, linkedIn, linkedIn, telegram],
    ...publishers.map((publisher): Origin => ({ source: 'publisher', ...publisher })),
    ...[1, 1, 3].map((jobBoardId): Origin => ({ source: 'jobBoard', jobBoardId })),
  ];
}

async function seedPastJob(
  team: DemoTeam,
  job: DemoJob,
  firstSerial: number,
  random: Random,
): Promise<Story[]> {
  const scope = team.as.senior;
  const jobId = await addJob(job, team, null);
  const origins = await originsOf(team, jobId);
  const steps = await stepsOf(scope, jobId);
  const reasons = await scope.db.select().from(rejectReasons).orderBy(rejectReasons.id);
  const applicants = Array.from({ length: job.applicants }, (_, index) => ({
    ...random.pick(origins),
    details: {
      ...inventApplicant(
        { ...job, experienceYears: random.pick(yearsWorked) },
        firstSerial + index,
        random,
      ),
      degreeId: random.pick([2, 3, 4, 4, 4, 4, 5, 5]),
    },
  }));
  const ids = (await addResumes(scope, jobId, applicants)) as number[];
  await scope.db.delete(resumeHistory).where(isAnyOf(resumeHistory.resumeId, ids));

  const openedAt = Date.now() - job.daysOld * dayInMs;
  const someTime = (): number => openedAt + random.between(0, openDays * 24 * 60) * 60_000;
  await insertRows(scope, 'visits', inventVisits(jobId, origins, job.applicants, someTime, random));
  const setting = { job, steps, reasons, team, random };
  return applicants.map(({ details }, index) =>
    inventStory(setting, { id: ids[index] as number, details, receivedAt: someTime() }, index),
  );
}

/** The open jobs' ads were seen too, and their links' visitors did not all come today. */
async function seedRecentVisits({ as: { senior } }: DemoTeam, random: Random): Promise<void> {
  await senior.db.execute(sql`
    update visits set
      created_at = now() - (now() - jobs.created_at) * (visits.id * 37 % 100 / 100.0),
      os = case when is_mobile then 'Android' else 'Windows' end, browser = 'Chrome'
    from jobs where jobs.id = visits.job_id`);
  const recent = await senior.db.select().from(jobs).where(eq(jobs.isPool, false));
  for (const { id, createdAt } of recent) {
    const someTime = (): number =>
      Date.now() - ((Date.now() - +createdAt) * random.between(1, 999)) / 1000;
    await insertRows(
      senior,
      'visits',
      inventVisits(id, [{ source: 'careers' }], 3, someTime, random),
    );
  }
}

export async function seedHistory(team: DemoTeam): Promise<void> {
  // Its own sequence, so that the rest of the demo does not change with it.
  const random = createRandom(1404);
  await seedRecentVisits(team, random);
  const stories: Story[] = [];
  for (const [index, [title, model, applicants]] of pastJobs.entries()) {
    const daysOld = youngestJobDays + (pastJobs.length - 1 - index) * daysBetweenJobs;
    const job: DemoJob = {
      ...(demoJobs[model] as DemoJob),
      title,
      applicants,
      daysOld,
      status: 'closed',
      hasLongForm: false,
    };
    stories.push(...(await seedPastJob(team, job, 5000 + stories.length, random)));
  }
  const scope = team.as.senior;
  await saveStories(scope, stories);
  await insertRows(
    scope,
    'messages',
    stories.flatMap((story) => inventMessages(team, story, random)),
  );
}
