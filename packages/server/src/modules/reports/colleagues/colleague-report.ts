import type { Findings, ReportScope } from '../report-scope';
import { activity } from './activity';
import { openWork } from './open-work';

export async function colleagueReport(report: ReportScope): Promise<Findings> {
  const parts = [await activity(report), await openWork(report)];
  return {
    totals: parts.flatMap(({ totals }) => totals),
    sections: parts.flatMap(({ sections }) => sections),
  };
}
