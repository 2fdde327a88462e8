import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { alertChannels, alertIntervals, alertStatuses } from '../domain/ad-alerts';
import { flag, option, secret, sharedId, text } from '../fields';
import { adFilter } from './ad-filter';
import { defineOperation } from './operation';
import { created, idsOf, instantText, nothing } from './shapes';

const access = { caller: 'jobseeker' } as const;
const path = '/api/v2/jobseeker/alerts';
const id = sharedId();
const byToken = z.object({ token: secret(msg`Link`) });
const maybeNumber = z.nullable(z.number());
const board = z.object({ slug: z.string(), name: z.string() });

const adAlert = z.object({
  id: z.number(),
  /** As its digests name it. */
  title: z.string(),
  board,
  filter: z.object({
    q: z.nullable(z.string()),
    categoryId: maybeNumber,
    provinceId: maybeNumber,
    cityId: maybeNumber,
    cooperationTypeId: maybeNumber,
    isRemote: z.nullable(z.boolean()),
    minSalary: maybeNumber,
    experienceYears: maybeNumber,
    degreeId: maybeNumber,
    genderId: maybeNumber,
    militaryServiceStatusId: maybeNumber,
  }),
  intervalDays: z.number(),
  channel: idsOf(alertChannels),
  status: z.enum(alertStatuses),
  /** The Tehran day on which it next looks for new ads. */
  dueOn: z.string(),
  lastSentAt: z.nullable(instantText),
});
export type AdAlert = z.output<typeof adAlert>;

export const listAdAlerts = defineOperation({
  summary: "The job seeker's ad alerts, and the boards and channels that a new one can use",
  method: 'GET',
  path,
  access,
  input: nothing,
  output: z.object({
    data: z.array(adAlert),
    boards: z.array(board),
    channels: z.array(idsOf(alertChannels)),
    account: z.object({ mobile: z.string(), email: z.nullable(z.string()) }),
  }),
});

const alertInput = {
  /** The slug of a hosted board. */
  board: text(msg`Job board`),
  filter: z.object(adFilter),
  intervalDays: option(msg`Interval`, alertIntervals),
  channel: option(msg`Send by`, alertChannels),
};

export const createAdAlert = defineOperation({
  summary:
    'Save a search of a hosted board, to be sent its new ads in the language of this call. They ' +
    "go to the account's own mobile number or email.",
  method: 'POST',
  path,
  access,
  input: z.object(alertInput),
  output: created,
});

export const updateAdAlert = defineOperation({
  summary: 'Change an ad alert',
  method: 'PUT',
  path: `${path}/{id}`,
  access,
  input: z.object({ id, ...alertInput }),
  output: nothing,
});

export const pauseAdAlert = defineOperation({
  summary: 'Pause an ad alert or resume it. Ads that appear during a pause are not sent.',
  method: 'PUT',
  path: `${path}/{id}/pause`,
  access,
  input: z.object({ id, isPaused: flag() }),
  output: nothing,
});

export const deleteAdAlert = defineOperation({
  summary: 'Delete an ad alert',
  method: 'DELETE',
  path: `${path}/{id}`,
  access,
  input: z.object({ id }),
  output: nothing,
});

const subscription = z.object({ title: z.string(), status: z.enum(alertStatuses) });

export const unsubscribeAdAlert = defineOperation({
  summary: 'Stop an ad alert, with the token in its digests',
  method: 'POST',
  path: '/api/v2/alert-links/unsubscribe',
  access: { caller: 'anyone' },
  input: byToken,
  output: subscription,
});

export const resubscribeAdAlert = defineOperation({
  summary: 'Undo that. An alert that its owner paused stays paused.',
  method: 'POST',
  path: '/api/v2/alert-links/resubscribe',
  access: { caller: 'anyone' },
  input: byToken,
  output: subscription,
});
