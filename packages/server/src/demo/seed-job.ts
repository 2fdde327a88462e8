import { addDays, endOfTehranDay, tehranToday } from '@jazb/core';
import { archiveStepId } from '@jazb/core/domain';
import { eq, sql } from 'drizzle-orm';
import { createJob } from '../modules/jobs/create-job';
import { allAccessLevels } from '../modules/jobs/job-access';
import { stepsOf } from '../modules/jobs/job-steps';
import { jobs } from '../modules/jobs/tables';
import { createLink } from '../modules/links/links';
import { cityOf } from '../modules/lookups/places';
import { moveResume } from '../modules/pipeline/move-resume';
import { rejectReasons } from '../modules/reject-reasons/tables';
import { saveApplication } from '../modules/resumes/save-application';
import { resumeHistory, resumes, type StoredDetails } from '../modules/resumes/tables';
import { visits } from '../modules/visits/tables';
import type { MemberScope } from '../platform/http/caller';
import type { Upload } from '../platform/storage/uploads';
import type { DemoJob } from './demo-jobs';
import type { Random } from './random';
import type { DemoTeam } from './seed-team';

export interface DemoApplicant {
  details: StoredDetails;
  uploads: Upload[];
}

const hourInMs = 3_600_000;
// How many steps each applicant in turn has got past the first: a funnel.
const progress = [0, 1, 2, 0, 1, 3, 0, 2, 1, 0, 4];

function describe({ summary, duties, skills }: DemoJob): string {
  const list = (items: string[]): string =>
    `<ul>${items.map((item) => `<li><p>${item}</p></li>`).join('')}</ul>`;
  return (
    `<p>${summary}</p><p><strong>وظایف</strong></p>${list(duties)}` +
    `<p><strong>مهارت‌های موردنیاز</strong></p>${list(skills.slice(0, 4))}` +
    `<p><strong>مزایا</strong></p>${list(['بیمه تکمیلی', 'ساعت کاری شناور', 'بودجه آموزش سالانه'])}`
  );
}

export async function addJob(
  job: DemoJob,
  { as, departmentIds }: DemoTeam,
  longFormId: number | null,
): Promise<number> {
  const scope = as.senior;
  const head = { people: as.hr, product: as.manager, sales: as.sales, finance: as.finance }[
    job.department
  ];
  const { id } = await createJob(scope, {
    data: {
      title: job.title,
      categoryId: Math.floor(job.subcategoryId / 100),
      subcategoryId: job.subcategoryId,
      provinceId: cityOf(job.cityId)?.provinceId ?? 0,
      cityId: job.cityId,
      workArea: job.workArea ?? null,
      cooperationTypeId: job.cooperationTypeId ?? 1,
      isRemote: job.isRemote ?? false,
      minSalary: job.millionTomans ? job.millionTomans * 10 ** 7 : null,
      experienceYears: job.experienceYears ?? null,
      minDegreeId: job.experienceYears ? 4 : 2,
      genderId: null,
      duties: describe(job),
      departmentId: departmentIds[job.department],
      headcount: job.status === 'closed' ? 1 : 2,
      employerDescription: job.millionTomans
        ? 'برای متقاضی باتجربه تا بیست درصد بالاتر از حقوق آگهی بودجه داریم.'
        : null,
    },
    militaryServiceStatusId: job.experienceYears ? 6 : null,
    steps: job.steps?.map((step) => ({
      ...step,
      approverIds: step.kind === 'offer' ? [as.senior.member.id, as.hr.member.id] : [],
    })),
    users: [
      { userId: as.recruiter.member.id, accessLevels: ['view', 'review'] },
      { userId: head.member.id, accessLevels: allAccessLevels },
      ...(job.steps ? [{ userId: as.interviewer.member.id, accessLevels: ['view' as const] }] : []),
    ],
    formId: job.hasLongForm ? longFormId : null,
    customFields: job.customFields,
    isActive: true,
    requestId: null,
  });
  const createdAt = new Date(Date.now() - job.daysOld * 24 * hourInMs);
  await scope.db
    .update(jobs)
    .set({
      createdAt,
      publishedAt: createdAt,
      isEnabled: job.status !== 'closed',
      deactivateAt:
        job.status === 'closing'
          ? new Date(+endOfTehranDay(addDays(tehranToday(), 20)) - 7 * hourInMs)
          : null,
    })
    .where(eq(jobs.id, id));
  return id;
}

/** Two tracked links, each with a believable number of visitors. */
async function addLinks(
  scope: MemberScope,
  jobId: number,
  applicants: number,
  random: Random,
): Promise<number[]> {
  const linkIds: number[] = [];
  for (const name of applicants >= 10 ? ['پست لینکدین', 'کانال تلگرام شرکت'] : []) {
    const { id: linkId } = await createLink(scope, { name, jobId, description: null });
    const visitors = Array.from(
      { length: random.between(applicants * 2, applicants * 6) },
      (_, index) => `${index}`,
    );
    await scope.db.insert(visits).values(
      visitors.map((visitorId) => ({
        jobId,
        linkId,
        visitorId,
        isMobile: random.between(1, 4) > 1,
      })),
    );
    linkIds.push(linkId);
  }
  return linkIds;
}

/** Spreads a resume's history, all written just now, evenly over the time since it "arrived". */
async function backdate(
  { db }: MemberScope,
  resumeId: number,
  hoursOld: number,
  moves: number,
): Promise<void> {
  const receivedAt = new Date(Date.now() - hoursOld * hourInMs);
  const gapMs = Math.round((hoursOld * hourInMs) / (moves + 1));
  await db
    .update(resumes)
    .set({ receivedAt, movedAt: new Date(+receivedAt + moves * gapMs) })
    .where(eq(resumes.id, resumeId));
  const earlierEntries = sql`(select count(*) from resume_history as other where other.resume_id = ${resumeId} and other.id < resume_history.id)`;
  await db
    .update(resumeHistory)
    .set({
      at: sql`${receivedAt.toISOString()}::timestamptz + ${earlierEntries} * make_interval(secs => ${gapMs / 1000})`,
    })
    .where(eq(resumeHistory.resumeId, resumeId));
}

/** Posts a job and plays out its hiring so far, through the same operations that users call. */
export async function seedJob(
  job: DemoJob,
  applicants: DemoApplicant[],
  { team, longFormId, random }: { team: DemoTeam; longFormId: number; random: Random },
): Promise<number> {
  const scope = team.as.senior;
  const jobId = await addJob(job, team, longFormId);
  const linkIds = await addLinks(scope, jobId, applicants.length, random);
  const steps = await stepsOf(scope, jobId);
  const reasons = await scope.db.select().from(rejectReasons).orderBy(rejectReasons.id).limit(4);
  const isClosed = job.status === 'closed';

  for (const [index, applicant] of applicants.entries()) {
    const linkId = linkIds[index % 3] ?? null;
    const id = await saveApplication(scope, {
      ...applicant,
      jobId,
      source: linkId ? 'link' : 'careers',
      linkId,
      locale: 'fa',
    });
    const isHiredIntoClosedJob = isClosed && index === 0;
    const reached = isHiredIntoClosedJob
      ? steps.length - 1
      : (progress[index % progress.length] ?? 0);
    const path = steps.slice(1, reached + 1).map((step) => step.id);
    if (isClosed ? !isHiredIntoClosedJob : index % 5 === 4) path.push(archiveStepId);
    for (const newStepId of path) {
      const rejection = {
        ids: [random.pick(reasons).id],
        description: null,
        patternId: null,
        delayMinutes: null,
      };
      await moveResume(newStepId === steps[1]?.id ? team.as.recruiter : team.as.hr, {
        id,
        newStepId,
        fromStepId: null,
        rejectReasons: rejection,
      });
    }
    const jobHours = job.daysOld * 24;
    const hoursOld =
      path.length === 0 ? random.between(1, 96) : random.between(jobHours / 4, jobHours - 1);
    await backdate(scope, id, hoursOld, path.length);
  }
  return jobId;
}
