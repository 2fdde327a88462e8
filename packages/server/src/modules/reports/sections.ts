// The parts that every report is put together from.
import type { Figure, Measure, Report, ReportSection } from '@jazb/core/contract/reports';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Days, labelsOf } from './periods';
import type { ReportScope } from './report-scope';

type Given = Figure | number | null;

interface Column<Row> {
  title: MessageDescriptor;
  unit?: Measure['unit'];
  isCharted?: boolean;
  of: (row: Row) => Given;
}

export type Columns<Row> = Record<string, Column<Row>>;

export interface Outline<Row> {
  id: string;
  title: MessageDescriptor;
  description: MessageDescriptor;
  columns: Columns<Row>;
}

export interface Labelled {
  id: string | number;
  label: string;
  shortLabel?: string;
}

function figureOf(given: Given): Figure {
  return given === null || typeof given === 'number' ? { value: given } : given;
}

export function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 1000) / 10;
}

/** A figure that is not itself a count of resumes, and leads to those of one that is. */
export function basedOn({ resumes }: Figure, value: number | null): Figure {
  return { value, basis: resumes };
}

/** Adds up a column of groups that the database has already counted. */
export function sum<Key extends string>(groups: Record<Key, number>[], key: Key): number {
  return groups.reduce((total, group) => total + group[key], 0);
}

export function totalsOf<Row>(
  { i18n }: ReportScope,
  columns: Columns<Row>,
  row: Row,
): Report['totals'] {
  return Object.entries(columns).map(([id, { title, unit = 'count', of }]) => ({
    id,
    title: i18n._(title),
    unit,
    ...figureOf(of(row)),
  }));
}

export function breakdown<Row extends Labelled>(
  { i18n }: ReportScope,
  rows: Row[],
  outline: Outline<Row> & { heading: MessageDescriptor },
): ReportSection {
  const columns = Object.entries(outline.columns);
  return {
    id: outline.id,
    title: i18n._(outline.title),
    description: i18n._(outline.description),
    heading: i18n._(outline.heading),
    shape: 'breakdown',
    charted: columns.flatMap(([id, { isCharted }]) => (isCharted ? id : [])),
    columns: columns.map(([id, { title, unit = 'count' }]) => ({ id, title: i18n._(title), unit })),
    rows: rows.map((row) => ({
      id: String(row.id),
      label: row.label,
      shortLabel: row.shortLabel,
      figures: Object.fromEntries(columns.map(([id, { of }]) => [id, figureOf(of(row))])),
    })),
  };
}

/** Some days, and the groups that fall in them. */
export interface Slice<Group> extends Days {
  groups: Group[];
}

/** A row for each of the report's weeks or months, empty ones too. */
export function timeline<Group extends { period: number | null }>(
  report: ReportScope,
  groups: Group[],
  outline: Outline<Slice<Group>> & { isStacked?: boolean },
): ReportSection {
  const { groupBy } = report.range;
  const rows = report.periods.map((days, index) => ({
    id: days.from,
    ...days,
    ...labelsOf(days, groupBy, report.i18n),
    groups: groups.filter(({ period }) => period === index),
  }));
  const heading = groupBy === 'week' ? msg`Week` : msg`Month`;
  return {
    ...breakdown(report, rows, { ...outline, heading }),
    shape: outline.isStacked ? 'stack' : 'timeline',
  };
}
