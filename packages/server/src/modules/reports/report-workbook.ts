import { type Measure, type ReportName, reportNames } from '@jazb/core/contract/reports';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { FileReply } from '../../platform/http/route';
import { type SheetToWrite, xlsxReply } from '../../platform/spreadsheets/write-xlsx';
import { dateCell } from '../spreadsheets/columns/write-person';
import type { MadeReport } from './get-report';

/** A cell holds a bare number, so its heading names the unit. */
function headingOf({ title, unit }: Measure, i18n: I18n): string {
  const headings = {
    percent: msg`${title} (percent)`,
    days: msg`${title} (days)`,
    rials: msg`${title} (rials)`,
  };
  return unit === 'count' ? title : i18n._(headings[unit]);
}

/** A sheet of what was asked and the totals, and then one for each section. */
export function reportWorkbook(name: ReportName, report: MadeReport, i18n: I18n): FileReply {
  const locale = toLocale(i18n.locale);
  const title = i18n._(reportNames.find(({ id }) => id === name)?.text ?? msg`Report`);
  const summary: SheetToWrite = {
    name: title,
    locale,
    columns: [
      { heading: title, width: 32 },
      { heading: i18n._(msg`Value`), width: 32 },
    ],
    rows: [
      [i18n._(msg`Start date`), dateCell(report.from)],
      [i18n._(msg`End date`), dateCell(report.to)],
      [i18n._(msg`Job`), report.jobTitle ?? i18n._(msg`All jobs`)],
      [i18n._(msg`Department`), report.departmentName ?? i18n._(msg`All departments`)],
      ...report.totals.map((total) => [headingOf(total, i18n), total.value]),
    ],
  };
  const sheets = report.sections.map(({ title, heading, columns, rows }) => ({
    name: title,
    locale,
    columns: [
      { heading, width: 36 },
      ...columns.map((column) => ({ heading: headingOf(column, i18n), width: 24 })),
    ],
    rows: rows.map(({ label, figures }) => [
      label,
      ...columns.map(({ id }) => figures[id]?.value ?? null),
    ]),
  }));
  return xlsxReply(`${title} ${dateCell(report.to)}`, summary, ...sheets);
}
