import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { date, flag, recordId, text, wholeNumber } from '../fields';
import { defineOperation } from './operation';
import { created, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'interviews.manage' } as const;
const id = recordId('holiday');

const details = {
  name: text(msg`Occasion`, { max: 80 }),
  date: date(msg`Date`),
  days: wholeNumber(msg`Number of days`, { min: 1, max: 31 }),
  isYearly: flag(),
};

const holiday = z.extend(named, {
  /** Its first day. A yearly one returns on the same Jalali day. */
  date: z.string(),
  days: z.number(),
  isYearly: z.boolean(),
});
export type Holiday = z.output<typeof holiday>;

export const listHolidays = defineOperation({
  summary: 'The days, besides Fridays, on which the company is closed',
  method: 'GET',
  path: '/api/v2/holidays',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({ data: z.array(holiday) }),
});

export const createHoliday = defineOperation({
  summary: 'Add a holiday. Interviews already set on it stay where they are.',
  method: 'POST',
  path: '/api/v2/holidays',
  access,
  input: z.object(details),
  output: created,
  successMessage: msg`Saved`,
});

export const updateHoliday = defineOperation({
  summary: 'Change a holiday',
  method: 'PUT',
  path: '/api/v2/holidays/{id}',
  access,
  input: z.object({ id, ...details }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const deleteHoliday = defineOperation({
  summary: 'Delete a holiday',
  method: 'DELETE',
  path: '/api/v2/holidays/{id}',
  access,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});
