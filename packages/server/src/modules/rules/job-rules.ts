import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { type RuleRecord, rules } from './tables';

/** In the order that they run. */
export function rulesOf({ db }: CompanyScope, jobId: number): Promise<RuleRecord[]> {
  return db.select().from(rules).where(eq(rules.jobId, jobId)).orderBy(rules.position, rules.id);
}

interface StepRules {
  ruleCount: number;
  messagesOnEntry: boolean;
}

/** What the board says of each step's rules. Those for arrivals count with the first step. */
export async function rulesByStep(
  scope: CompanyScope,
  jobId: number,
  firstStepId: number | undefined,
): Promise<(stepId: number) => StepRules> {
  const enabled = (await rulesOf(scope, jobId)).filter(({ isEnabled }) => isEnabled);
  return (id) => ({
    ruleCount: enabled.filter(
      ({ stepId, body }) => body.trigger !== 'scored' && (stepId ?? firstStepId) === id,
    ).length,
    messagesOnEntry: enabled.some(
      ({ stepId, body: { actions } }) =>
        stepId === id && (actions.message || actions.reject?.patternId),
    ),
  });
}
