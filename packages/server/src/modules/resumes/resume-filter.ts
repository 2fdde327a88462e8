import { cleanTyped, isIsoDate, tehranToday } from '@jazb/core';
import type {
  AnswerFilter,
  MissingDetail,
  ResumeFilter,
  ResumeSelection,
} from '@jazb/core/contract/resume-filter';
import { archiveStepId, builtInTest } from '@jazb/core/domain';
import {
  and,
  arrayOverlaps,
  type Column,
  eq,
  inArray,
  isNotNull,
  isNull,
  ne,
  not,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { isAnyOf, matching } from '../../platform/database/queries';
import { onTehranDays } from '../../platform/database/tehran-days';
import type { Member, MemberScope } from '../../platform/http/caller';
import { notFound } from '../../platform/refusal';
import { findAllOwned } from '../company/owned-records';
import { departments } from '../departments/tables';
import { findJobOrPool, inJobsOf, isNotPool } from '../jobs/job-access';
import { jobSteps } from '../jobs/tables';
import { users } from '../members/tables';
import { rejectReasons } from '../reject-reasons/tables';
import { visibleScore } from '../scores/visible-score';
import { matchingResumes, matchingText, tsqueryOf } from '../search/matching-resumes';
import { hasSitting, testScore } from '../sittings/test-score';
import { tags } from '../tags/tables';
import { customTests } from '../tests/tables';
import { matchingInJob } from './narrow';
import { pastCondition } from './past-condition';
import { standsIn } from './resume-progress';
import { sourceName } from './source-name';
import type { Place } from './survey-place';
import { resumes } from './tables';

function when<Value>(
  value: Value | null | undefined,
  condition: (value: Value) => SQL | undefined,
): SQL | undefined {
  const isGiven = value !== null && value !== undefined && !(Array.isArray(value) && !value[0]);
  return isGiven ? condition(value) : undefined;
}

function among(column: Column, values: unknown[] | undefined): SQL | undefined {
  return when(values, (given) => inArray(column, given));
}

function answering({ key, operator, value }: AnswerFilter): SQL | undefined {
  if (operator === '~') {
    return matching(sql`coalesce(${resumes.answerTexts} ->> ${key}::text, '')`, value);
  }
  const typed = cleanTyped(value);
  const isNumber = /^\d{1,15}$/.test(typed);
  const variables = { key, text: value, bound: isNumber ? Number(typed) : typed };
  if (operator !== '=' && !isNumber && !isIsoDate(typed)) return sql`false`;
  // A path compares a list by its items, so `==` serves a multiple choice too.
  const test =
    operator === '=' ? '@.value == $text || @.value == $bound' : `@.value ${operator} $bound`;
  const path = `$[*] ? (@.key == $key && (${test}))`;
  return sql`jsonb_path_exists(${resumes.customAnswers}, ${path}::text::jsonpath, ${JSON.stringify(variables)}::text::jsonb)`;
}

const details: Record<MissingDetail, Column | SQL> = {
  gender: resumes.genderId,
  age: resumes.birthDate,
  degree: resumes.degreeId,
  city: resumes.cityId,
  sourceName,
};

export function bornBy(age: number): SQL {
  return sql`${resumes.birthDate} <= ${tehranToday()}::date - make_interval(years => ${age})`;
}

async function requireSteps(scope: MemberScope, ids: (number | null | undefined)[]): Promise<void> {
  const ownIds = ids.filter((id): id is number => Boolean(id) && id !== archiveStepId);
  await findAllOwned(scope, jobSteps, [...new Set(ownIds)]);
}

/** The part of a filter that looks at the resume itself, wherever it is. */
export function detailsCondition(
  filter: Partial<ResumeFilter>,
  member: Pick<Member, 'id'>,
): SQL | undefined {
  return and(
    when(filter.tagIds, (ids) => arrayOverlaps(resumes.tagIds, ids)),
    or(
      among(resumes.assigneeId, filter.assigneeIds),
      filter.isUnassigned ? isNull(resumes.assigneeId) : undefined,
    ),
    filter.isUnassigned === false ? isNotNull(resumes.assigneeId) : undefined,
    among(resumes.source, filter.sources),
    when(filter.sourceName, (name) => eq(sourceName, name)),
    among(resumes.cityId, filter.cityIds),
    among(resumes.degreeId, filter.degreeIds),
    among(resumes.militaryServiceStatusId, filter.militaryServiceStatusIds),
    when(filter.genderId, (id) => eq(resumes.genderId, id)),
    when(filter.minAge, bornBy),
    when(filter.maxAge, (age) => not(bornBy(age + 1))),
    when(filter.lacks, (ids) => or(...ids.map((id) => isNull(details[id])))),
    onTehranDays(resumes.receivedAt, filter.from, filter.to),
    when(filter.minScore, (score) => sql`${visibleScore(member)} >= ${score}`),
    when(filter.maxScore, (score) => sql`${visibleScore(member)} <= ${score}`),
    filter.testId || filter.testStates?.[0]
      ? hasSitting(filter.testId, filter.testStates)
      : undefined,
    when(filter.minTestScore, (percent) => sql`${testScore(filter.testId)} >= ${percent}`),
    when(filter.maxTestScore, (percent) => sql`${testScore(filter.testId)} <= ${percent}`),
    ...(filter.answers ?? []).map(answering),
    pastCondition(filter),
  );
}

type Parts = Place & { details: SQL | undefined };

async function partsInAnyJob(scope: MemberScope, filter: Partial<ResumeFilter>): Promise<Parts> {
  const { member } = scope;
  await requireSteps(scope, [filter.stepId]);
  if (filter.testId && !builtInTest(filter.testId))
    await findAllOwned(scope, customTests, [filter.testId]);
  await findAllOwned(scope, tags, filter.tagIds ?? []);
  await findAllOwned(scope, users, filter.assigneeIds ?? []);
  await findAllOwned(scope, rejectReasons, filter.rejectReasonIds ?? []);
  if (filter.workedById) await findAllOwned(scope, users, [filter.workedById]);
  if (filter.departmentId) await findAllOwned(scope, departments, [filter.departmentId]);

  return {
    inJobs: and(
      when(
        filter.departmentId,
        (id) => sql`${resumes.jobId} in (select id from jobs where department_id = ${id})`,
      ),
      filter.withoutPool ? isNotPool(resumes.jobId) : undefined,
    ),
    inSteps: and(
      when(filter.stepId, (id) => eq(resumes.boardStepId, id)),
      when(filter.stepKinds, standsIn),
      when(filter.isArchived, (is) => (is ? eq : ne)(resumes.boardStepId, archiveStepId)),
    ),
    details: detailsCondition(filter, member),
  };
}

/** For a job that the caller has already been let into. */
export async function filterInJob(
  scope: MemberScope,
  jobId: number,
  filter: Partial<ResumeFilter>,
): Promise<SQL | undefined> {
  const { inJobs, inSteps, details } = await partsInAnyJob(scope, filter);
  const [q, isNameOnly] = [filter.q ?? null, filter.searchIn === 'name'];
  const tsquery = tsqueryOf(q, isNameOnly);
  const isMatch = tsquery ? await matchingInJob(scope, jobId, tsquery) : undefined;
  return and(inJobs, inSteps, details, isMatch, matchingText(q, isNameOnly));
}

/** A filter without its search, among the resumes that the member may see. */
export async function filterParts(
  scope: MemberScope,
  filter: Partial<ResumeFilter>,
): Promise<Parts> {
  const { jobId } = filter;
  if (jobId) await findJobOrPool(scope, jobId);
  const parts = await partsInAnyJob(scope, filter);
  const inJob = jobId ? eq(resumes.jobId, jobId) : inJobsOf(scope.member, resumes.jobId);
  return { ...parts, inJobs: and(inJob, parts.inJobs) };
}

/** The resumes that meet a filter, among those that the member may see. */
async function filterCondition(
  scope: MemberScope,
  filter: Partial<ResumeFilter>,
): Promise<SQL | undefined> {
  const { inJobs, inSteps, details } = await filterParts(scope, filter);
  const isMatch = matchingResumes(filter.q ?? null, filter.searchIn === 'name');
  return and(inJobs, inSteps, details, isMatch);
}

/** The selected resumes, among those that the member may see. */
export async function selectionCondition(
  scope: MemberScope,
  { resumes: picked, filter, exceptIds }: ResumeSelection,
): Promise<SQL | undefined> {
  const isPicked =
    picked &&
    isAnyOf(
      resumes.id,
      picked.map(({ id }) => id),
    );
  // A colleague may have deleted a few, but none at all is a wrong id.
  if (isPicked && (await scope.db.$count(resumes, isPicked)) === 0) throw notFound();
  await requireSteps(scope, picked?.map(({ fromStepId }) => fromStepId) ?? []);
  return and(
    isPicked,
    when(exceptIds, (ids) => not(isAnyOf(resumes.id, ids))),
    await filterCondition(scope, filter ?? {}),
  );
}
