import { rights } from '@jazb/core/access';
import { translators } from '@jazb/core/i18n';
import { eq, isNull } from 'drizzle-orm';
import { stepsOf } from '../../modules/jobs/job-steps';
import { type JobStep, jobs } from '../../modules/jobs/tables';
import { links } from '../../modules/links/tables';
import { fullName } from '../../modules/members/full-name';
import { users } from '../../modules/members/tables';
import { resumes } from '../../modules/resumes/tables';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { type DemoJob, demoJobs } from '../demo-jobs';
import type { Origin } from '../history/invent-visits';
import { originsOf } from '../seed-history';
import { addJob } from '../seed-job';
import type { DemoTeam } from '../seed-team';

export interface CrowdJob {
  id: number;
  job: DemoJob;
  steps: JobStep[];
  origins: Origin[];
  resumeCount: number;
}

export const crowdDays = 170;
const jobCount = 20;
const branches = ['دفتر مرکزی', 'شعبه شرق', 'شعبه غرب', 'شعبه جنوب'];
const logins = ['demo', 'hr', 'recruiter', 'manager', 'interviewer', 'sales', 'finance'];

/** The demo's team as it is now. Its oldest member stands in for anyone who has gone. */
export async function findTeam(scope: CompanyScope): Promise<DemoTeam> {
  const members = await scope.db
    .select()
    .from(users)
    .where(isNull(users.removedAt))
    .orderBy(users.id);
  const memberAt = (login: string): (typeof members)[number] =>
    members.find(({ email }) => email === `${login}@example.com`) ??
    (members[0] as (typeof members)[number]);
  const scopeOf = (login: string): MemberScope => ({
    ...scope,
    emit: async () => {},
    settings: { ...scope.settings, publicUrl: scope.settings.publicUrl || 'http://localhost' },
    i18n: translators.fa,
    ip: null,
    member: {
      type: 'employer',
      id: memberAt(login).id,
      sessionId: 0,
      companyId: scope.companyId,
      name: fullName(memberAt(login)),
      rights,
      isSenior: true,
      remainingDays: null,
    },
  });
  const heads = { people: 'hr', product: 'manager', sales: 'sales', finance: 'finance' };
  return {
    as: Object.fromEntries(
      logins.map((each) => [each === 'demo' ? 'senior' : each, scopeOf(each)]),
    ),
    departmentIds: Object.fromEntries(
      Object.entries(heads).map(([key, login]) => [key, memberAt(login).departmentId]),
    ),
  } as DemoTeam;
}

/** Twenty jobs, known by their titles, so that seeding again adds to the same ones. */
export async function openCrowdJobs(team: DemoTeam): Promise<CrowdJob[]> {
  const scope = team.as.senior;
  const { db } = scope;
  const opened: CrowdJob[] = [];
  for (let index = 0; index < jobCount; index++) {
    const model = demoJobs.at(-1 - (index % demoJobs.length)) as DemoJob;
    const title = `${model.title}، ${branches[Math.floor(index / demoJobs.length)]}`;
    const job = { ...model, title, daysOld: crowdDays, status: undefined, hasLongForm: false };
    const [present] = await db.select({ id: jobs.id }).from(jobs).where(eq(jobs.title, title));
    const id = present?.id ?? (await addJob(job, team, null));
    const ownLinks = await db.select({ linkId: links.id }).from(links).where(eq(links.jobId, id));
    opened.push({
      id,
      job,
      steps: await stepsOf(scope, id),
      origins: present
        ? [
            { source: 'careers' },
            { source: 'jobBoard', jobBoardId: 1 },
            ...ownLinks.map((link): Origin => ({ source: 'link', ...link })),
          ]
        : await originsOf(team, id),
      resumeCount: await db.$count(resumes, eq(resumes.jobId, id)),
    });
  }
  return opened;
}
