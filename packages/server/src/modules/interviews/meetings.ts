import type { Locale } from '@jazb/core/i18n';
import { eq, type SQL } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { companies } from '../company/tables';
import { jobs } from '../jobs/tables';
import { fullName } from '../members/full-name';
import { resumes } from '../resumes/tables';
import { hasClash } from './clashes';
import { type InterviewRecord, interviews } from './tables';

/** An interview with the names that any account of it needs. */
export interface Meeting extends InterviewRecord {
  candidateName: string;
  candidateEmail: string | null;
  candidateLocale: Locale;
  jobId: number;
  jobTitle: string;
  companyName: string;
  archivedAt: Date | null;
  hasClash: boolean;
}

/** In the order that they start. Access is the caller's condition. */
export async function selectMeetings(
  { db }: CompanyScope,
  condition: SQL | undefined,
): Promise<Meeting[]> {
  const rows = await db
    .select({
      interview: interviews,
      candidate: { firstName: resumes.firstName, lastName: resumes.lastName },
      candidateEmail: resumes.email,
      candidateLocale: resumes.locale,
      jobId: jobs.id,
      jobTitle: jobs.title,
      companyName: companies.name,
      archivedAt: resumes.archivedAt,
      hasClash,
    })
    .from(interviews)
    .innerJoin(resumes, eq(resumes.id, interviews.resumeId))
    .innerJoin(jobs, eq(jobs.id, resumes.jobId))
    .innerJoin(companies, eq(companies.id, interviews.companyId))
    .where(condition)
    .orderBy(interviews.startsAt, interviews.id);
  return rows.map(({ interview, candidate, ...names }) => ({
    ...interview,
    ...names,
    candidateName: fullName(candidate),
  }));
}

export function meetingOf(scope: CompanyScope, id: number): Promise<Meeting> {
  return one(selectMeetings(scope, eq(interviews.id, id)));
}

export function pathOf({ resumeId }: InterviewRecord, tab = 'interviews'): string {
  return `/resumes/detail?resumeId=${resumeId}&tab=${tab}`;
}
