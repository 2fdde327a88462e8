import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { date, option, optional, recordId, secret } from '../fields';
import { defineOperation } from './operation';

export const reportNames = [
  { id: 'visit', text: msg`Visit report` },
  { id: 'jobSeeker', text: msg`Candidate report` },
  { id: 'employee', text: msg`Colleague report` },
  { id: 'message', text: msg`Message report` },
] as const;
export type ReportName = (typeof reportNames)[number]['id'];

export const groupings = [
  { id: 'week', text: msg`By week` },
  { id: 'month', text: msg`By month` },
] as const;
export type Grouping = (typeof groupings)[number]['id'];

export const reportFilter = {
  /** Tehran days, both included. By default, this Jalali month and the five before it. */
  from: optional(date(msg`Start date`)),
  to: optional(date(msg`End date`)),
  jobId: optional(recordId('job')),
  departmentId: optional(recordId('department')),
  /** By default, weeks for a short range and months for a long one. */
  groupBy: optional(option(msg`Grouping`, groupings)),
};

const reportInput = z.object({ name: option(msg`Report`, reportNames), ...reportFilter });
export type ReportInput = z.output<typeof reportInput>;

const measure = z.object({
  id: z.string(),
  title: z.string(),
  unit: z.enum(['count', 'percent', 'days', 'rials']),
});
export type Measure = z.output<typeof measure>;

const figure = z.object({
  /** Null where there is nothing to divide by or to take the middle of. */
  value: z.nullable(z.number()),
  /** A query for `GET /api/v2/resumes` that finds exactly `value` resumes. */
  resumes: z.optional(z.string()),
  /** For a rate, a duration or a count of acts: such a query for the resumes that it comes from. */
  basis: z.optional(z.string()),
});
export type Figure = z.output<typeof figure>;

const row = z.object({
  id: z.string(),
  label: z.string(),
  /** For a chart's axis. */
  shortLabel: z.optional(z.string()),
  /** By the id of the column. */
  figures: z.record(z.string(), figure),
});
export type ReportRow = z.output<typeof row>;

const section = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  /** What a row is. */
  heading: z.string(),
  /** A `timeline` has a row for each week or month, and a `stack` too, with columns that add up. */
  shape: z.enum(['timeline', 'stack', 'breakdown']),
  /** The ids of the columns that are drawn. */
  charted: z.array(z.string()),
  columns: z.array(measure),
  rows: z.array(row),
});
export type ReportSection = z.output<typeof section>;

const report = z.object({
  from: z.string(),
  to: z.string(),
  groupBy: z.enum(['week', 'month']),
  totals: z.array(z.extend(measure, figure.shape)),
  sections: z.array(section),
});
export type Report = z.output<typeof report>;

const access = { caller: 'employer', right: 'reports.view' } as const;

export const getReport = defineOperation({
  summary: 'A report on the jobs whose resumes the caller may see, worded in their language',
  method: 'GET',
  path: '/api/v2/reports/{name}',
  access,
  input: reportInput,
  output: report,
});

export const exportReport = defineOperation({
  summary: 'A five-minute address for a report as XLSX, in the language of this call',
  method: 'POST',
  path: '/api/v2/reports/{name}/exports',
  access,
  input: reportInput,
  output: z.object({ url: z.string() }),
});

export const readReportExport = defineOperation({
  summary: "The file behind that address. The session's access is checked again.",
  method: 'GET',
  path: '/api/v2/report-exports/content',
  access: { caller: 'anyone' },
  input: z.object({ order: secret(msg`Link`), token: secret(msg`Link`) }),
  output: 'file',
});
