import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { email, mobile, optional, password, recordId, text } from '../fields';
import { defineOperation } from './operation';
import { created, instantText, named, nothing, pageInput, pageOf, searchInput } from './shapes';

const access = { caller: 'employer', right: 'members.manage' } as const;
const id = recordId('member');
const optionalText = z.nullable(z.string());

export const listColleagues = defineOperation({
  summary: "The company's members by name, for choosing among them",
  method: 'GET',
  path: '/api/v2/colleagues',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    data: z.array(
      z.extend(named, {
        img: optionalText,
        post: optionalText,
        roleName: z.string(),
        /** Their role gives them every job, so no job's team can leave them out. */
        hasAllJobs: z.boolean(),
        /** Only they can be a step's approvers. */
        canMoveResumes: z.boolean(),
        canEditJobs: z.boolean(),
        canInterview: z.boolean(),
        /** Only they can be a request flow's approvers, or stand in for one. */
        canReviewRequests: z.boolean(),
      }),
    ),
  }),
});

/** Where someone stands in the company: set by an invitation, or by whoever manages members. */
export const placementInput = {
  roleId: recordId('role', msg`Role`),
  departmentId: optional(recordId('department', msg`Department`)),
  post: optional(text(msg`Position`)),
  personnelCode: optional(text(msg`Personnel code`, { max: 40 })),
};

export const placement = {
  role: named,
  department: z.nullable(named),
  post: optionalText,
  personnelCode: optionalText,
};

export const nameInput = { firstName: text(msg`First name`), lastName: text(msg`Last name`) };

const memberRow = z.object({
  id: z.number(),
  firstName: z.string(),
  lastName: z.string(),
  mobile: optionalText,
  email: optionalText,
  img: optionalText,
  ...placement,
  /** The caller holds every right that they do, and so may change or remove them. */
  isWithinReach: z.boolean(),
  /** They can be neither removed nor demoted. */
  isLastSenior: z.boolean(),
  createdAt: instantText,
});
export type MemberRow = z.output<typeof memberRow>;

export const listMembers = defineOperation({
  summary: "The company's members, newest first",
  method: 'GET',
  path: '/api/v2/members',
  access,
  input: z.object({
    q: searchInput,
    roleId: optional(recordId('role')),
    departmentId: optional(recordId('department')),
    ...pageInput,
  }),
  output: z.object(pageOf(memberRow)),
});

export const addMember = defineOperation({
  summary: 'Add a member directly. With no `password`, they are sent a link to choose one.',
  method: 'POST',
  path: '/api/v2/members',
  access,
  input: z.object({
    ...nameInput,
    mobile: mobile(),
    email: optional(email()),
    password: optional(password()),
    ...placementInput,
  }),
  output: created,
  successMessage: msg`The member has been added`,
});

export const updateMember = defineOperation({
  summary: "Change a member's role and place. The last senior user cannot be demoted.",
  method: 'PUT',
  path: '/api/v2/members/{id}',
  access,
  input: z.object({ id, ...nameInput, ...placementInput }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const getOpenWork = defineOperation({
  summary: 'How much would have to be handed over if this member were removed',
  method: 'GET',
  path: '/api/v2/members/{id}/open-work',
  access,
  input: z.object({ id }),
  output: z.object({
    /** Jobs whose team they are on. */
    jobs: z.number(),
    /** Hiring steps that they approve. */
    steps: z.number(),
    /** Request flows that they approve in. */
    flows: z.number(),
    /** Open requests that they made or are yet to approve. */
    requests: z.number(),
    /** Resumes in the cycle that are assigned to them, and their unfinished tasks. */
    resumes: z.number(),
    tasks: z.number(),
    /** Interviews that are coming, or that a candidate has yet to pick a time for. */
    interviews: z.number(),
    /** Departments that they head. */
    departments: z.number(),
  }),
});

export const removeMember = defineOperation({
  summary:
    'Remove a member and end their sessions. Their open work, if any, goes to `successorId`, ' +
    'and history keeps their name. The last senior user cannot be removed.',
  method: 'DELETE',
  path: '/api/v2/members/{id}',
  access,
  input: z.object({ id, successorId: optional(recordId('member', msg`Successor`)) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The member has been removed`,
});
