import { tehranToday } from '@jazb/core';
import {
  type Answer,
  type ApplicationForm,
  checkAnswers,
  type Question,
  questionsOf,
  recordSections,
} from '@jazb/core/application';
import type { CustomAnswer } from '@jazb/core/contract/resume-shapes';
import { notValid, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { invalid } from '../../platform/refusal';
import { checkUpload, type Upload } from '../../platform/storage/uploads';
import { cityOf } from '../lookups/places';
import type { StoredDetails } from '../resumes/tables';

const personalFields = [
  'firstName',
  'lastName',
  'mobile',
  'email',
  'phoneNumber',
  'nationalIdCode',
  'genderId',
  'birthDate',
  'maritalStatusId',
  'militaryServiceStatusId',
  'cityId',
  'degreeId',
  'expectedSalary',
  'coverLetter',
] as const;

/** Multipart has only text, so a list arrives as JSON. */
function withListsParsed(
  questions: Question[],
  sent: Record<string, unknown>,
): Record<string, unknown> {
  const typed = { ...sent };
  for (const { key, type } of questions) {
    const text = typed[key];
    if ((type !== 'records' && type !== 'multiple') || typeof text !== 'string') continue;
    try {
      if (text.startsWith('[')) typed[key] = JSON.parse(text);
    } catch {
      // Left as text, it is refused under its own field.
    }
  }
  return typed;
}

function contentProblems(questions: Question[], uploads: Upload[]): Record<string, Problem> {
  const problems: Record<string, Problem> = {};
  for (const upload of uploads) {
    const question = questions.find(({ key }) => key === upload.field);
    const problem = question?.type === 'file' && checkUpload(upload, question.rule);
    if (problem) problems[upload.field] = problem;
  }
  return problems;
}

function toDetails(
  form: ApplicationForm,
  answers: Record<string, Answer>,
  uploads: Upload[],
): StoredDetails {
  const hasRows = (key: string): boolean => Array.isArray(answers[key]) && answers[key].length > 0;
  const customAnswers = form.customFields
    .map(({ key, label, type }) => ({ key, label, type, value: answers[key] }) as CustomAnswer)
    .filter(({ key, value }) => value !== null || uploads.some(({ field }) => field === key));
  return {
    ...Object.fromEntries(personalFields.map((key) => [key, answers[key] ?? null])),
    records: Object.fromEntries(
      Object.keys(recordSections)
        .filter(hasRows)
        .map((key) => [key, answers[key]]),
    ),
    customAnswers,
  } as StoredDetails;
}

/** Checks what was sent against the job's form, and keeps only what the form asked for. */
export function readApplication(
  form: ApplicationForm,
  sent: Record<string, unknown>,
  allUploads: Upload[],
): { details: StoredDetails; uploads: Upload[] } {
  const questions = questionsOf(form, sent);
  const fileKeys = questions.filter(({ type }) => type === 'file').map(({ key }) => key);
  const uploads = allUploads.filter(({ field }) => fileKeys.includes(field));
  const files = Object.fromEntries(
    fileKeys.map((key) => [key, uploads.filter(({ field }) => field === key)]),
  );

  const { answers, problems } = checkAnswers(questions, withListsParsed(questions, sent), files);
  Object.assign(problems, contentProblems(questions, uploads));
  if (answers.cityId && !cityOf(Number(answers.cityId))) problems.cityId = notValid(msg`City`);
  if (answers.birthDate && answers.birthDate > tehranToday()) {
    problems.birthDate = new Problem(msg`This date is in the future`);
  }
  if (Object.keys(problems).length > 0) throw invalid(problems);
  return { details: toDetails(form, answers, uploads), uploads };
}
