import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { resumeSources, stepKinds } from '../domain/hiring';
import { messageStatuses } from '../domain/messages';
import { degrees, genders, militaryStatuses } from '../domain/options';
import { sittingStates } from '../domain/tests';
import {
  date,
  field,
  flag,
  list,
  option,
  optional,
  recordId,
  report,
  score,
  sharedId,
  text,
  wholeNumber,
} from '../fields';
import { notValid, Problem } from '../validation';
import { searchInput } from './shapes';

export interface AnswerFilter {
  key: string;
  /** `=` has this choice, `~` has these words, and the others bound a number or a date. */
  operator: '=' | '~' | '>=' | '<=';
  value: string;
}

export function parseAnswerFilter(text: string): AnswerFilter | null {
  const [, key, operator, value] = /^(q_\w+)(=|~|>=|<=)([^\p{Cc}\p{Cs}]{1,255})$/u.exec(text) ?? [];
  return key && value ? ({ key, operator, value } as AnswerFilter) : null;
}

const answerFilter = field(z.string(), (text) => parseAnswerFilter(text) ?? notValid(msg`Filter`), {
  example: 'q_example1>=3',
});

const age = optional(wholeNumber(msg`Age`, { max: 120 }));
const percent = optional(wholeNumber(msg`Test score`, { max: 100 }));

const firstDay = optional(date(msg`Start date`));
const lastDay = optional(date(msg`End date`));

export const missingDetails = [
  { id: 'gender', text: msg`Gender` },
  { id: 'age', text: msg`Age` },
  { id: 'degree', text: msg`Degree` },
  { id: 'city', text: msg`City` },
  { id: 'sourceName', text: msg`Source name` },
] as const;
export type MissingDetail = (typeof missingDetails)[number]['id'];

export const workKinds = [
  { id: 'moves', text: msg`Moves` },
  { id: 'rejections', text: msg`Rejections` },
  { id: 'notes', text: msg`Notes and calls` },
  { id: 'interviews', text: msg`Interviews arranged` },
  { id: 'scores', text: msg`Scores given` },
] as const;
export type WorkKind = (typeof workKinds)[number]['id'];

/** What has happened to a resume. Each pair of dates is Tehran days, both included. */
const pastFilter = {
  /** It awaits a decision in an active job, and has not moved for more than this many days. */
  idleDays: optional(wholeNumber(msg`Days in one step`, { max: 3650 })),
  /** It is, or once was, in a step of this kind or of a later one. */
  reachedKind: optional(option(msg`Step`, stepKinds)),
  hiredFrom: firstDay,
  hiredTo: lastDay,
  rejectReasonIds: z.optional(list(recordId('rejectReason'))),
  /** With `rejectReasonIds`, true adds those who withdrew to theirs. */
  hasWithdrawn: optional(flag()),
  /** A member moved, rejected or scored it, wrote a note on it or arranged its interview. */
  workedById: optional(recordId('member')),
  workKind: optional(option(msg`Kind of work`, workKinds)),
  workedFrom: firstDay,
  workedTo: lastDay,
  /** Of one message to the candidate, which was not cancelled. */
  messageStatus: optional(option(msg`Status`, messageStatuses)),
  messagedFrom: firstDay,
  messagedTo: lastDay,
};

/** What narrows one job's board. A list is met by any of its values, and `answers` by all. */
export const boardFilter = {
  /** Words, `"a phrase"` and `-exclusions`. */
  q: searchInput,
  /** `name` looks only at names and contact details. */
  searchIn: z.optional(z.enum(['all', 'name'])),
  tagIds: z.optional(list(recordId('tag'))),
  sources: z.optional(list(option(msg`Source`, resumeSources))),
  /** The whole name of the link, publisher or job board that it came by. */
  sourceName: optional(text(msg`Source name`)),
  assigneeIds: z.optional(list(recordId('member'))),
  /** With `assigneeIds`, true adds the unassigned to theirs. */
  isUnassigned: optional(flag()),
  cityIds: z.optional(list(sharedId(msg`City`))),
  degreeIds: z.optional(list(option(msg`Degree`, degrees))),
  genderId: optional(option(msg`Gender`, genders)),
  militaryServiceStatusIds: z.optional(list(option(msg`Military status`, militaryStatuses))),
  minAge: age,
  maxAge: age,
  /** Details that it does not give. */
  lacks: z.optional(list(option(msg`Not given`, missingDetails))),
  /** The Tehran days on which it was received, both included. */
  from: firstDay,
  to: lastDay,
  minScore: optional(score()),
  maxScore: optional(score()),
  /** The next three, and the order `test`, are about this test alone if it is given. */
  testId: optional(recordId('test', msg`Test`)),
  testStates: z.optional(list(option(msg`Status`, sittingStates))),
  minTestScore: percent,
  maxTestScore: percent,
  /** Each is a custom field's key, an operator and a value: `q_k3f9a0zz>=3`. */
  answers: z.optional(list(answerFilter, { max: 20 })),
  ...pastFilter,
};

export const resumeFilter = z.object({
  ...boardFilter,
  jobId: optional(recordId('job')),
  departmentId: optional(recordId('department')),
  /** True leaves out the talent pool. */
  withoutPool: optional(flag()),
  stepId: optional(recordId('step')),
  /** For steps across jobs. An archived resume is of no kind. */
  stepKinds: z.optional(list(option(msg`Step`, stepKinds))),
  isArchived: optional(flag()),
});
export type ResumeFilter = z.output<typeof resumeFilter>;

export const resumeSorts = [
  { id: 'moved', text: msg`Last moved` },
  { id: 'newest', text: msg`Newest first` },
  { id: 'oldest', text: msg`Oldest first` },
  { id: 'score', text: msg`Highest score` },
  { id: 'test', text: msg`Highest test score` },
  { id: 'name', text: msg`Last name` },
  /** Those found by name or contact details come first. */
  { id: 'relevance', text: msg`Best match` },
] as const;
export type ResumeSort = (typeof resumeSorts)[number]['id'];

export const sortInput = optional(option(msg`Order`, resumeSorts));

export const maxPicked = 5000;

/** Resumes picked one by one, or all that match a filter. Given both, it is those that meet both. */
export const resumeSelection = z
  .object({
    /** `fromStepId` is where the caller saw it: a move skips one that has since moved. */
    resumes: z.optional(
      list(z.object({ id: recordId('resume'), fromStepId: optional(recordId('step')) }), {
        max: maxPicked,
      }),
    ),
    filter: z.optional(resumeFilter),
    /** Leaves these out. They need not be the ids of anything. */
    exceptIds: z.optional(list(sharedId(), { max: maxPicked })),
  })
  .check((payload) => {
    const { resumes, filter } = payload.value;
    if (resumes ? resumes.length === 0 : !filter) {
      report(payload, new Problem(msg`Choose at least one resume`));
    }
  });
export type ResumeSelection = z.output<typeof resumeSelection>;
