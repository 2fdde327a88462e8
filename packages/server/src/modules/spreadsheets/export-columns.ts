import { toTehranTime } from '@jazb/core';
import { sensitiveFields } from '@jazb/core/application';
import { archiveStepId, optionText, resumeSources } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { can, type Member } from '../../platform/http/caller';
import type { Cell } from '../../platform/spreadsheets/write-xlsx';
import type { Row } from '../resumes/resume-rows';
import type { StoredDetails } from '../resumes/tables';
import {
  answerCell,
  type cellsOf,
  type DetailField,
  dateCell,
  detailFields,
  headingOf,
} from './columns/write-person';

export interface ExportedResume {
  row: Row;
  cells: ReturnType<typeof cellsOf>;
  answers: StoredDetails['customAnswers'];
}

export interface ExportColumn {
  heading: string;
  width?: number;
  cellOf(resume: ExportedResume): Cell;
}

const wideFields: DetailField[] = ['email', 'jobTitle', 'company', 'skills', 'coverLetter'];
const wide = 30;

function detailColumns(member: Member, i18n: I18n): ExportColumn[] {
  const hidden: readonly string[] = can(member, 'resumes.viewSensitive') ? [] : sensitiveFields;
  return detailFields
    .filter((field) => !hidden.includes(field))
    .map((field) => ({
      heading: headingOf(field, i18n),
      width: wideFields.includes(field) ? wide : undefined,
      cellOf: ({ cells }) => cells[field],
    }));
}

function hiringColumns(i18n: I18n): ExportColumn[] {
  const names = (list: { name: string }[]): string =>
    list.map(({ name }) => name).join(i18n.locale === 'fa' ? '، ' : ', ');
  const archive = i18n._(msg`Archive`);
  return [
    { heading: i18n._(msg`Job`), width: wide, cellOf: ({ row }) => row.job.title },
    {
      heading: i18n._(msg`Step`),
      cellOf: ({ row }) => (row.stepId === archiveStepId ? archive : row.lastStep.name),
    },
    { heading: i18n._(msg`Rejection reasons`), cellOf: ({ row }) => names(row.rejectReasons) },
    { heading: i18n._(msg`Score`), width: 10, cellOf: ({ row }) => row.score },
    { heading: i18n._(msg`Tags`), cellOf: ({ row }) => names(row.tags) },
    { heading: i18n._(msg`Assignee`), cellOf: ({ row }) => row.assignee?.name ?? null },
    {
      heading: i18n._(msg`Source`),
      cellOf: ({ row }) => optionText(resumeSources, row.source, i18n),
    },
    {
      heading: i18n._(msg`Date received`),
      cellOf: ({ row }) => dateCell(toTehranTime(row.receivedAt).date),
    },
  ];
}

/** `questions` has the wording of each custom question, by its key. */
export function exportColumns(
  member: Member,
  questions: Map<string, string>,
  i18n: I18n,
): ExportColumn[] {
  const answerColumns = [...questions].map(
    ([key, heading]): ExportColumn => ({
      heading,
      width: wide,
      cellOf({ answers }) {
        const answer = answers.find((each) => each.key === key);
        return answer ? answerCell(answer) : null;
      },
    }),
  );
  return [...detailColumns(member, i18n), ...hiringColumns(i18n), ...answerColumns];
}
