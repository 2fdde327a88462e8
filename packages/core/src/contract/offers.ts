import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { offerStatuses } from '../domain/review';
import { date, longText, option, optional, recordId, report, wholeNumber } from '../fields';
import { notEntered } from '../validation';
import { bulkResult } from './bulk';
import { defineOperation } from './operation';
import { rejection } from './pipeline';
import { created, idsOf, instantText, nothing } from './shapes';

const access = { caller: 'employer', right: 'offers.manage' } as const;

const terms = {
  /** Monthly, in rials. */
  salary: wholeNumber(msg`Monthly salary`, { min: 1, max: 10 ** 13 }),
  startDate: date(msg({ message: 'Start date', context: 'offer' })),
  terms: optional(longText(msg`Other terms`)),
};

const offer = z.object({
  id: z.number(),
  salary: z.number(),
  startDate: z.string(),
  terms: z.nullable(z.string()),
  status: idsOf(offerStatuses),
  /** Why it was declined or withdrawn. */
  reason: z.nullable(z.string()),
  authorName: z.string(),
  createdAt: instantText,
  settledAt: z.nullable(instantText),
});
export type Offer = z.output<typeof offer>;

export const listOffers = defineOperation({
  summary: "A resume's offers, newest first",
  method: 'GET',
  path: '/api/v2/resumes/{id}/offers',
  access,
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(offer) }),
});

export const createOffer = defineOperation({
  summary: 'Record an offer. A resume has at most one that is pending or accepted.',
  method: 'POST',
  path: '/api/v2/resumes/{id}/offers',
  access,
  input: z.object({ id: recordId('resume'), ...terms }),
  output: created,
  successMessage: msg`The offer has been recorded`,
});

export const updateOffer = defineOperation({
  summary: "Change a pending offer's terms",
  method: 'PUT',
  path: '/api/v2/offers/{id}',
  access,
  input: z.object({ id: recordId('offer'), ...terms }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const settleOffer = defineOperation({
  summary:
    "Record an offer's outcome. Accepting moves the resume to the job's hired step; declining " +
    'or withdrawing needs a reason, and takes an accepted one back out of that step.',
  method: 'PUT',
  path: '/api/v2/offers/{id}/status',
  access,
  input: z
    .object({
      id: recordId('offer'),
      status: option(
        msg`Status`,
        offerStatuses.filter(({ id }) => id !== 'pending'),
      ),
      reason: optional(longText(msg`Reason`)),
    })
    .check((payload) => {
      const { status, reason } = payload.value;
      if (status !== 'accepted' && !reason) report(payload, notEntered(msg`Reason`), ['reason']);
    }),
  output: z.object({
    /** The job has as many hires as its headcount. */
    isJobFilled: z.boolean(),
  }),
  successMessage: msg`Saved`,
});

export const getOfferLetter = defineOperation({
  summary: "An offer's letter, in Persian, from the company's template",
  method: 'GET',
  path: '/api/v2/offers/{id}/letter',
  access,
  input: z.object({ id: recordId('offer') }),
  output: z.object({
    company: z.object({
      name: z.string(),
      logo: z.nullable(z.string()),
      address: z.nullable(z.string()),
      phone: z.nullable(z.string()),
    }),
    candidateName: z.string(),
    date: z.string(),
    text: z.string(),
  }),
});

export const getOfferTemplate = defineOperation({
  summary: "The template of the company's offer letter, and the one that Jazb starts with",
  method: 'GET',
  path: '/api/v2/offer-template',
  access,
  input: nothing,
  output: z.object({ text: z.string(), defaultText: z.string() }),
});

export const updateOfferTemplate = defineOperation({
  summary: 'Replace the template of the offer letter. Its variables are written in braces.',
  method: 'PUT',
  path: '/api/v2/offer-template',
  access,
  input: z.object({ text: longText(msg`Letter text`) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const closeJob = defineOperation({
  summary: 'Disable a job, and reject everyone in it who has not been hired',
  method: 'POST',
  path: '/api/v2/jobs/{id}/close',
  access: { caller: 'employer', right: 'jobs.edit' },
  input: z.object({ id: recordId('job'), rejectReasons: rejection }),
  output: bulkResult,
  successMessage: msg`The job has been closed`,
});
