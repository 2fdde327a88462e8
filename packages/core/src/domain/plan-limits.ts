import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { toLocale } from '../i18n/locale';
import { formatNumber } from '../persian/amount';

/** What a plan counts, in the order in which plans are compared. */
export const countedLimits = {
  activeJobCount: msg`Active jobs at a time`,
  userCount: msg`Members and open invitations`,
  roleCount: msg`Roles`,
  stepCount: msg`Steps of one hiring process`,
  messagePatternCount: msg`Message patterns`,
  customTestCount: msg`Custom tests`,
  checklistCount: msg`Checklists`,
  scoringCardCount: msg`Scoring cards`,
  recruitmentRequestCount: msg`Open recruitment requests`,
} satisfies Record<string, MessageDescriptor>;
export type CountedLimit = keyof typeof countedLimits;

/** What a plan has or lacks. */
export const planFeatures = {
  accessToPersonalityTest: msg`Personality and reasoning tests`,
  accessToCreateRecruitmentRequest: msg`Recruitment requests`,
} satisfies Record<string, MessageDescriptor>;
export type PlanFeature = keyof typeof planFeatures;

export function limitReached(limit: CountedLimit, most: number, i18n: I18n): string {
  const [what, count] = [i18n._(countedLimits[limit]), formatNumber(most, toLocale(i18n.locale))];
  return i18n._(
    msg`${what}: your plan allows at most ${count}. For more, upgrade it from the Financial menu.`,
  );
}

export function featureMissing(feature: PlanFeature, i18n: I18n): string {
  const what = i18n._(planFeatures[feature]);
  return i18n._(
    msg`${what} are not in your plan. To use them, upgrade it from the Financial menu.`,
  );
}
