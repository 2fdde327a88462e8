import { isIsoDate } from '@jazb/core';
import { listProvinces } from '@jazb/core/contract/lookups';
import { type AnswerFilter, parseAnswerFilter } from '@jazb/core/contract/resume-filter';
import type { RuleConditions } from '@jazb/core/contract/rule-shapes';
import {
  degrees,
  genders,
  militaryStatuses,
  resumeSources,
  sittingStates,
  translateOptions,
} from '@jazb/core/domain';
import { type OptionId, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useOperation } from '../../../shared';
import { optionOf } from '../../../shared/catalogue';
import type { Choices, RuleChoices } from '../use-rule-choices';
import { usePhrases, value } from './use-phrases';

type Bound = number | null | undefined;

/** A clause for each condition that is in use. */
export function useConditionWords(conditions: RuleConditions, choices: RuleChoices): string[] {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const { quoted, nameIn, namesIn, anyOf } = usePhrases();
  const cities = useOperation(listProvinces, conditions.cityIds?.[0] ? {} : null, {
    revalidateOnFocus: false,
  }).data?.data.flatMap((province) => province.cities.map(optionOf));

  const among = (options: Choices<OptionId>, ids: OptionId[] | undefined): string | undefined =>
    ids?.[0] ? anyOf(namesIn(options, ids)) : undefined;

  function rangeOf(least: Bound, most: Bound): string | undefined {
    const [min, max] = [least, most].map((each) => each != null && value(format.number(each)));
    if (min && max) return t`between ${min} and ${max}`;
    if (min) return t`at least ${min}`;
    return max ? t`at most ${max}` : undefined;
  }

  function answerWords({ key, operator, value: given }: AnswerFilter): string {
    const label = choices.questions.find((each) => each.key === key)?.label;
    const [question, answer] = [label ? quoted(label) : t`(deleted)`, quoted(given)];
    if (operator === '=') return t`the answer to ${question} is ${answer}`;
    if (operator === '~') return t`the answer to ${question} contains ${answer}`;
    const bound = value(isIsoDate(given) ? format.date(given) : format.digits(given));
    return operator === '>='
      ? t`the answer to ${question} is at least ${bound}`
      : t`the answer to ${question} is at most ${bound}`;
  }

  const { genderId, isUnassigned } = conditions;
  const city = among(cities, conditions.cityIds);
  const degree = among(translateOptions(degrees, i18n), conditions.degreeIds);
  const gender = among(translateOptions(genders, i18n), genderId ? [genderId] : []);
  const status = among(
    translateOptions(militaryStatuses, i18n),
    conditions.militaryServiceStatusIds,
  );
  const source = among(translateOptions(resumeSources, i18n), conditions.sources);
  const tag = among(choices.tags, conditions.tagIds);
  const member = among(choices.members, conditions.assigneeIds);
  const age = rangeOf(conditions.minAge, conditions.maxAge);
  const score = rangeOf(conditions.minScore, conditions.maxScore);
  const test = conditions.testId && nameIn(choices.tests, conditions.testId);
  const state = among(translateOptions(sittingStates, i18n), conditions.testStates);
  const percent = rangeOf(conditions.minTestScore, conditions.maxTestScore);
  const assignment = [
    member && t`it is assigned to ${member}`,
    isUnassigned && t`it has no assignee`,
  ].filter((words) => typeof words === 'string');

  return [
    city && t`the candidate lives in ${city}`,
    degree && t`the candidate's degree is ${degree}`,
    gender && t`the candidate's gender is ${gender}`,
    status && t`the candidate's military status is ${status}`,
    age && t`the candidate's age is ${age}`,
    ...(conditions.answers ?? []).flatMap((text) => parseAnswerFilter(text) ?? []).map(answerWords),
    source && t`its source is ${source}`,
    tag && t`it has the tag ${tag}`,
    assignment[0] && anyOf(assignment),
    isUnassigned === false && t`it has an assignee`,
    score && t`its mean score is ${score}`,
    test && !state && !percent && t`it has the test ${test}`,
    state && (test ? t`its test ${test} is ${state}` : t`one of its tests is ${state}`),
    percent &&
      (test
        ? t`its score in ${test} is ${percent} out of 100`
        : t`its latest test score is ${percent} out of 100`),
  ].filter((words) => typeof words === 'string');
}
