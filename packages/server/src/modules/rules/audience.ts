// Which resumes a rule is for. The preview and the run ask the same question.

import type { CustomField } from '@jazb/core/application';
import { type AnswerFilter, parseAnswerFilter } from '@jazb/core/contract/resume-filter';
import type { RuleConditions } from '@jazb/core/contract/rule-shapes';
import { builtInTest, isScoredTest } from '@jazb/core/domain';
import { and, isNotNull, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { findAllOwned } from '../company/owned-records';
import { users } from '../members/tables';
import { detailsCondition } from '../resumes/resume-filter';
import { resumes } from '../resumes/tables';
import { visibleScore } from '../scores/visible-score';
import { testScore } from '../sittings/test-score';
import { tags } from '../tags/tables';
import { customTests } from '../tests/tables';

export interface Audience {
  conditions?: RuleConditions;
  exceptions?: RuleConditions;
}

type Viewer = { id: number };

function answersOf({ answers = [] }: RuleConditions): AnswerFilter[] {
  return answers.flatMap((text) => parseAnswerFilter(text) ?? []);
}

function meeting(conditions: RuleConditions, viewer: Viewer): SQL | undefined {
  return detailsCondition({ ...conditions, answers: answersOf(conditions) }, viewer);
}

/** Or "reject, unless they live in Tehran" would reject everyone who was never asked. */
function detailsAreKnown(exceptions: RuleConditions, viewer: Viewer): SQL | undefined {
  const { cityIds, degreeIds, genderId, militaryServiceStatusIds } = exceptions;
  const details: [unknown, SQLWrapper][] = [
    [cityIds?.[0], resumes.cityId],
    [degreeIds?.[0], resumes.degreeId],
    [genderId, resumes.genderId],
    [militaryServiceStatusIds?.[0], resumes.militaryServiceStatusId],
    [exceptions.minAge ?? exceptions.maxAge, resumes.birthDate],
    [exceptions.minScore ?? exceptions.maxScore, visibleScore(viewer)],
    [exceptions.minTestScore ?? exceptions.maxTestScore, testScore(exceptions.testId)],
  ];
  return and(
    ...details.map(([asked, detail]) => (asked == null ? undefined : isNotNull(detail))),
    ...answersOf(exceptions).map(
      ({ key }) => sql`${resumes.customAnswers} @> ${JSON.stringify([{ key }])}::text::jsonb`,
    ),
  );
}

/** Scores count as far as `viewer` may know them, so a rule gives no blind card away. */
export function audienceCondition(
  { conditions = {}, exceptions = {} }: Audience,
  viewer: Viewer,
): SQL | undefined {
  const isExcepted = meeting(exceptions, viewer);
  return and(
    meeting(conditions, viewer),
    isExcepted && sql`(${isExcepted}) is not true`,
    detailsAreKnown(exceptions, viewer),
  );
}

export async function requireOwnRecords(
  scope: CompanyScope,
  { conditions = {}, exceptions = {} }: Audience,
): Promise<void> {
  for (const { tagIds = [], assigneeIds = [], testId } of [conditions, exceptions]) {
    await findAllOwned(scope, tags, tagIds);
    await findAllOwned(scope, users, assigneeIds);
    if (testId && !builtInTest(testId)) await findAllOwned(scope, customTests, [testId]);
  }
}

/** False once a question has left the form, or the choice that the rule looks for is reworded. */
export function fitsForm(
  { conditions = {}, exceptions = {} }: Audience,
  questions: CustomField[],
): boolean {
  return [conditions, exceptions].flatMap(answersOf).every(({ key, operator, value }) => {
    const options = questions.find((question) => question.key === key)?.options;
    return options && (operator !== '=' || options.length === 0 || options.includes(value));
  });
}

/** The tests that it names. A rule that a score starts is for these alone, if there are any. */
export function testIdsOf({ conditions, exceptions }: Audience): number[] {
  return [conditions, exceptions].flatMap((each) => each?.testId ?? []);
}

export function weighsPersonality({
  trigger,
  conditions,
  exceptions,
}: Audience & { trigger: string }): boolean {
  return [conditions, exceptions].some((each) => {
    const asksForScore = trigger === 'scored' || (each?.minTestScore ?? each?.maxTestScore) != null;
    return asksForScore && each?.testId && !isScoredTest(each.testId);
  });
}
