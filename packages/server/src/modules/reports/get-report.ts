import type { Report, ReportInput, ReportName } from '@jazb/core/contract/reports';
import { sql } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { candidateReport } from './candidates/candidate-report';
import { colleagueReport } from './colleagues/colleague-report';
import { messageReport } from './message-report';
import { type Findings, openReportScope, type ReportScope } from './report-scope';
import { visitReport } from './visit-report';

const reports: Record<ReportName, (report: ReportScope) => Promise<Findings>> = {
  visit: visitReport,
  jobSeeker: candidateReport,
  employee: colleagueReport,
  message: messageReport,
};

export type MadeReport = Report & Pick<ReportScope, 'jobTitle' | 'departmentName'>;

export async function getReport(scope: MemberScope, input: ReportInput): Promise<MadeReport> {
  const report = await openReportScope(scope, input);
  // A report reads most of a company's rows. With stale statistics the planner expects a few, and
  // nests one scan in another, which is quadratic. The memory keeps its sorts off the disk.
  await scope.db.execute(
    sql`select set_config('enable_nestloop', 'off', true), set_config('work_mem', '32MB', true)`,
  );
  const { range, jobTitle, departmentName } = report;
  return { ...range, jobTitle, departmentName, ...(await reports[input.name](report)) };
}
