import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { applicationStatuses } from '../domain/messages';
import { optional, sharedId, text } from '../fields';
import { applicationForm } from './application-form';
import { defineOperation } from './operation';
import { applyToJob } from './public-jobs';
import { publicCompany } from './public-shapes';
import { idsOf, instantText, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'jobseeker' } as const;

/** `closed` is for a resume that the employer has deleted, erased or set aside in its talent pool. */
export const sentStatuses = [
  ...applicationStatuses,
  { id: 'closed', text: msg`No longer under review` },
] as const;
export type SentStatus = (typeof sentStatuses)[number]['id'];

const sentApplication = z.object({
  id: z.number(),
  /** With the title that it had then. */
  job: z.object({ id: z.number(), title: z.string(), isOpen: z.boolean(), isGeneral: z.boolean() }),
  company: publicCompany,
  /** The publisher id of a hosted board that shows the ad now. */
  boardId: z.nullable(z.number()),
  sentAt: instantText,
  status: idsOf(sentStatuses),
  canWithdraw: z.boolean(),
});
export type SentApplication = z.output<typeof sentApplication>;

export const listSentApplications = defineOperation({
  summary: 'What was sent from this account, newest first. It names no step, reason or note.',
  method: 'GET',
  path: '/api/v2/jobseeker/applications',
  access,
  input: z.object(pageInput),
  output: z.object(pageOf(sentApplication)),
});

export const getApplicationPlan = defineOperation({
  summary: 'What applying to an open job with the saved resume would send, and would still ask',
  method: 'GET',
  path: '/api/v2/jobseeker/jobs/{id}/application',
  access,
  input: z.object({ id: sharedId() }),
  output: z.object({
    /** Set when this account has already applied. */
    application: z.nullable(sentApplication),
    /** The standard fields that the saved resume supplies. */
    savedFields: z.array(applicationForm.shape.fields.def.element.shape.key),
    form: applicationForm,
  }),
});
export type ApplicationPlan = z.output<typeof getApplicationPlan.output>;

const { id, link, publisher } = applyToJob.input.shape;

export const applyAsSeeker = defineOperation({
  summary:
    "Apply with a copy of the saved resume. Answers to the plan's `form` are sent as in a public " +
    'application. Applying again gives the same answer and sends nothing.',
  method: 'POST',
  path: '/api/v2/jobseeker/jobs/{id}/application',
  access,
  input: z.looseObject({ id, link, publisher }),
  uploads: applyToJob.uploads,
  output: nothing,
  successMessage: msg`Your application has been received`,
});

export const withdrawSentApplication = defineOperation({
  summary: 'Withdraw an application that was sent from this account',
  method: 'POST',
  path: '/api/v2/jobseeker/applications/{id}/withdraw',
  access,
  input: z.object({ id: sharedId(), reason: optional(text(msg`Reason`, { max: 500 })) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`You have withdrawn your application`,
});
