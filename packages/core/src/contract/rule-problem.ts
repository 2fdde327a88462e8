import * as z from 'zod/mini';
import { ruleActionKinds, ruleFaults } from '../domain/rules';
import { idsOf } from './shapes';

/** Without an action, it is the whole rule that cannot work. */
export const ruleProblem = z.object({
  action: z.nullable(idsOf(ruleActionKinds)),
  fault: idsOf(ruleFaults),
});
export type RuleProblem = z.output<typeof ruleProblem>;
