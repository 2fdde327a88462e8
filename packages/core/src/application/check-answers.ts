import { msg } from '@lingui/core/macro';
import { limits } from '../domain/limits';
import { parseAmount, rialsPerToman } from '../persian/amount';
import { checkFile } from '../validation/file-rules';
import { type Checked, type Label, Problem, problemWith } from '../validation/problem';
import {
  checkDate,
  checkEmail,
  checkMobile,
  checkNationalCode,
  checkNumber,
  checkOption,
  checkPhone,
  checkText,
  checkUrl,
  isBlank,
  notEntered,
  notSelected,
  notValid,
} from '../validation/rules';
import type { Answer, Question, RecordRow, TypedKind } from './question';

export const maxRecordRows = 30;
const maxNumber = 10 ** 12;

export interface CheckedAnswers {
  answers: Record<string, Answer>;
  /** Keyed by question, or as `education.0.field` within records. */
  problems: Record<string, Problem>;
}

export type FilesByQuestion = Record<string, { name: string; size: number }[] | undefined>;

function checkYear(typed: string, label: Label): Checked<number> {
  const year = parseAmount(typed) ?? 0;
  return year >= 1300 && year < 1500
    ? year
    : problemWith(label, (field) => msg`Enter the ${field} as a Jalali year, like 1402`);
}

const typedRules: Record<TypedKind, (typed: string, label: Label) => Checked<string | number>> = {
  text: checkText,
  longText: (typed, label) => checkText(typed, label, { max: limits.longText }),
  number: (typed, label) => checkNumber(typed, label, { max: maxNumber }),
  tomans: (typed, label) => {
    const tomans = checkNumber(typed, label, { max: maxNumber });
    return tomans instanceof Problem ? tomans : tomans * rialsPerToman;
  },
  year: checkYear,
  date: checkDate,
  mobile: checkMobile,
  phone: checkPhone,
  email: checkEmail,
  nationalCode: checkNationalCode,
  url: checkUrl,
};

function missing({ type, label }: Question): Problem {
  const isChosen = ['single', 'multiple', 'city', 'file'].includes(type);
  return isChosen ? notSelected(label) : notEntered(label);
}

function checkRows(
  question: Question & { type: 'records' },
  rows: unknown[],
  problems: CheckedAnswers['problems'],
): Checked<RecordRow[]> {
  if (rows.length > maxRecordRows) return new Problem(msg`Add at most 30 entries`);
  const checkedRows = rows.flatMap((row, index) => {
    const cells: Record<string, unknown> = Object(row);
    // A row that was added and left empty is no answer, and no mistake either.
    if (Object.values(cells).every(isBlank)) return [];
    const checked = checkAnswers(question.columns, cells);
    const { startYear, endYear } = checked.answers;
    if (startYear && endYear && endYear < startYear) {
      checked.problems.endYear = new Problem(msg`The end year is before the start year`);
    }
    for (const [key, problem] of Object.entries(checked.problems)) {
      problems[`${question.key}.${index}.${key}`] = problem;
    }
    return [checked.answers as RecordRow];
  });
  return checkedRows.length === 0 && question.required ? missing(question) : checkedRows;
}

function checkGiven(
  question: Question,
  given: unknown,
  problems: CheckedAnswers['problems'],
): Checked<Answer> {
  const { label } = question;
  switch (question.type) {
    case 'records':
      return Array.isArray(given) ? checkRows(question, given, problems) : notValid(label);
    case 'single':
      return checkOption(
        given,
        label,
        question.options.map(({ id }) => id),
      );
    case 'multiple': {
      const chosen = new Set([given].flat());
      const known = question.options.filter(({ id }) => chosen.has(id)).map(({ id }) => `${id}`);
      return known.length === chosen.size ? known : notValid(label);
    }
    case 'file': {
      const files = given as { name: string; size: number }[];
      if (files.length > question.maxFiles) return new Problem(msg`Too many files were chosen`);
      return files.map((file) => checkFile(file, question.rule)).find(Boolean) ?? null;
    }
    default: {
      if (typeof given !== 'string' && typeof given !== 'number') return notValid(label);
      return typedRules[question.type === 'city' ? 'number' : question.type](`${given}`, label);
    }
  }
}

/** Checks what a candidate typed and chose. Whatever the form did not ask for is dropped. */
export function checkAnswers(
  questions: Question[],
  typed: Record<string, unknown>,
  files: FilesByQuestion = {},
): CheckedAnswers {
  const result: CheckedAnswers = { answers: {}, problems: {} };
  for (const question of questions) {
    const given = (question.type === 'file' ? files : typed)[question.key];
    const whenBlank = question.required ? missing(question) : null;
    const checked = isBlank(given) ? whenBlank : checkGiven(question, given, result.problems);
    if (checked instanceof Problem) result.problems[question.key] = checked;
    else result.answers[question.key] = checked;
  }
  return result;
}
