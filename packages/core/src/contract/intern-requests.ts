import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { genders } from '../domain/options';
import { publicationStatuses } from '../domain/publishing';
import {
  companyNationalId,
  flag,
  longText,
  option,
  optional,
  phone,
  recordId,
  report,
  sharedId,
  text,
  wholeNumber,
} from '../fields';
import { Problem } from '../validation';
import { defineOperation } from './operation';
import { idsOf, instantText, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'jobs.edit' } as const;
const status = idsOf(publicationStatuses);
const headcount = { min: 1, max: 1000 };

export const internRequestRow = z.object({
  id: z.number(),
  publisher: named,
  college: z.string(),
  fields: z.string(),
  genderId: z.nullable(z.number()),
  capacity: z.number(),
  count: z.number(),
  companyNationalId: z.string(),
  phone: z.string(),
  description: z.nullable(z.string()),
  isByInterviewOnly: z.boolean(),
  status,
  /** Why it was rejected. */
  reason: z.nullable(z.string()),
  requestedAt: instantText,
});
export type InternRequestRow = z.output<typeof internRequestRow>;

export const listInternRequests = defineOperation({
  summary: "The company's requests for interns, newest first, and what a new one starts with",
  method: 'GET',
  path: '/api/v2/intern-requests',
  access,
  input: nothing,
  output: z.object({
    data: z.array(internRequestRow),
    company: z.object({ nationalId: z.nullable(z.string()), phone: z.nullable(z.string()) }),
  }),
});

export const createInternRequest = defineOperation({
  summary:
    'Ask a publisher for interns. `fields` are fields of study, `capacity` is how many interns ' +
    'the company can host at once, and `count` how many it asks for now.',
  method: 'POST',
  path: '/api/v2/intern-requests',
  access,
  input: z
    .object({
      publisherId: sharedId(msg`Publisher`),
      college: text(msg`College`),
      fields: text(msg`Fields of study`),
      genderId: optional(option(msg`Gender`, genders)),
      capacity: wholeNumber(msg`Intern capacity`, headcount),
      count: wholeNumber(msg`Number of interns`, headcount),
      companyNationalId: companyNationalId(),
      phone: phone(),
      description: optional(longText(msg`Description`)),
      isByInterviewOnly: optional(flag()),
    })
    .check((payload) => {
      const { count, capacity } = payload.value;
      if (count > capacity) {
        report(payload, new Problem(msg`You cannot ask for more than your capacity`), ['count']);
      }
    }),
  output: z.object({ id: z.number(), status }),
});

export const cancelInternRequest = defineOperation({
  summary: 'Cancel a waiting or approved request for interns',
  method: 'POST',
  path: '/api/v2/intern-requests/{id}/cancel',
  access,
  input: z.object({ id: recordId('internRequest') }),
  output: nothing,
});
