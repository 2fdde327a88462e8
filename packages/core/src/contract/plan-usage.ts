import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { nothing } from './shapes';

const used = z.number();

export const getPlanUsage = defineOperation({
  summary:
    "How much the company has of each thing that a plan counts. The limits are in the caller's " +
    'profile. A change that would pass one answers 409, with its name as `planLimit`.',
  method: 'GET',
  path: '/api/v2/plan-usage',
  access: { caller: 'employer', right: 'member', whenExpired: true },
  input: nothing,
  output: z.object({
    activeJobCount: used,
    userCount: used,
    roleCount: used,
    messagePatternCount: used,
    customTestCount: used,
    checklistCount: used,
    scoringCardCount: used,
    recruitmentRequestCount: used,
  }),
});
export type PlanUsage = z.output<typeof getPlanUsage.output>;
