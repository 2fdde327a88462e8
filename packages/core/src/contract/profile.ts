import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { rights } from '../access/rights';
import { optional, sharedId } from '../fields';
import { defineOperation } from './operation';
import { nothing } from './shapes';

const user = z.object({
  userId: z.number(),
  companyId: z.number(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.nullable(z.string()),
  mobile: z.nullable(z.string()),
  img: z.nullable(z.string()),
  genderId: z.nullable(z.number()),
  post: z.nullable(z.string()),
  departmentId: z.nullable(z.number()),
  roleId: z.number(),
  roleName: z.string(),
  isSenior: z.boolean(),
});

/** Null is no limit. */
const limit = z.nullable(z.number());

export const planLimits = z.object({
  userCount: limit,
  activeJobCount: limit,
  checklistCount: limit,
  customTestCount: limit,
  stepCount: limit,
  messagePatternCount: limit,
  roleCount: limit,
  scoringCardCount: limit,
  recruitmentRequestCount: limit,
  accessToPersonalityTest: z.boolean(),
  accessToCreateRecruitmentRequest: z.boolean(),
});
export type PlanLimits = z.output<typeof planLimits>;

export const getProfile = defineOperation({
  summary: 'The caller, their rights, their company and its plan',
  method: 'GET',
  path: '/api/v2/employer/profile',
  access: { caller: 'employer', right: 'member', whenExpired: true },
  input: nothing,
  output: z.object({
    canSee: z.array(z.enum(rights)),
    user,
    company: z.object({
      name: z.string(),
      slug: z.string(),
      logo: z.nullable(z.string()),
      address: z.nullable(z.string()),
    }),
    /** Both are null where billing is off. */
    plan: z.nullable(z.object({ name: z.string(), endsOn: z.string() })),
    remainingDaysOfActivePlan: z.nullable(z.number()),
    /** In rials. */
    wallet: z.number(),
    ...planLimits.shape,
  }),
});
export type Profile = z.output<typeof getProfile.output>;

export const verifySession = defineOperation({
  summary: 'Check that a token is still good',
  method: 'GET',
  path: '/verify',
  access: { caller: 'employer', right: 'member', whenExpired: true },
  input: nothing,
  output: z.object({ user }),
});

const menuLink = z.object({ title: z.string(), url: z.string(), group: z.optional(z.string()) });

export const getMenu = defineOperation({
  summary: "The caller's menu. The token decides the role, whatever `roleId` says.",
  method: 'POST',
  path: '/api/v2/menus',
  access: { caller: 'employer', right: 'member', whenExpired: true },
  input: z.object({ roleId: optional(sharedId(msg`Role`)) }),
  output: z.object({
    data: z.array(z.extend(menuLink, { id: z.number(), children: z.array(menuLink) })),
  }),
});
