import { addDays, daysBetween, type IsoDate, tehranToday } from '@jazb/core';
import type { PlanLimits } from '@jazb/core/contract/profile';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Settings } from '../../platform/settings';
import { plans } from './tables';

const trialDays = 30;

export const noLimits: PlanLimits = {
  userCount: null,
  activeJobCount: null,
  checklistCount: null,
  customTestCount: null,
  stepCount: null,
  messagePatternCount: null,
  roleCount: null,
  scoringCardCount: null,
  recruitmentRequestCount: null,
  accessToPersonalityTest: true,
  accessToCreateRecruitmentRequest: true,
};

/** A plan runs to the end of its last Tehran day, so that day still counts as one. */
export function remainingDaysOf(planEndsOn: IsoDate, { isBillingOn }: Settings): number | null {
  return isBillingOn ? Math.max(0, daysBetween(tehranToday(), planEndsOn) + 1) : null;
}

export async function newTrial({ db }: Scope): Promise<{ planId: number; planEndsOn: IsoDate }> {
  const trial = await one(db.select().from(plans).where(eq(plans.isTrial, true)));
  return { planId: trial.id, planEndsOn: addDays(tehranToday(), trialDays - 1) };
}
