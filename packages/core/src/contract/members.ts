import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { named, nothing } from './shapes';

export const listColleagues = defineOperation({
  summary: "The company's members by name, for choosing among them",
  method: 'GET',
  path: '/api/v2/colleagues',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    data: z.array(
      z.extend(named, {
        img: z.nullable(z.string()),
        post: z.nullable(z.string()),
        roleName: z.string(),
        /** Their role gives them every job, so no job's team can leave them out. */
        hasAllJobs: z.boolean(),
        /** Only they can be a step's approvers. */
        canMoveResumes: z.boolean(),
      }),
    ),
  }),
});
