import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { genders } from '../domain/options';
import { date, email, mobile, option, optional, password, recordId } from '../fields';
import { imageUpload } from './images';
import { nameInput } from './members';
import { defineOperation } from './operation';
import { instantText, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'member', personOnly: true } as const;
const saved = { output: nothing, successCode: 204, successMessage: msg`Saved` } as const;

/** It may be left out in the first ten minutes after logging in. */
const currentPassword = optional(password());

export const updateAccount = defineOperation({
  summary:
    "Edit the caller's details. Changing the email or mobile number needs `currentPassword`.",
  method: 'PUT',
  path: '/api/v2/account',
  access,
  input: z.object({
    ...nameInput,
    mobile: mobile(),
    email: optional(email()),
    genderId: optional(option(msg`Gender`, genders)),
    currentPassword,
  }),
  ...saved,
});

export const changePassword = defineOperation({
  summary:
    "Change the caller's password and end their other sessions. `currentPassword` may be left " +
    'out in the first ten minutes after logging in.',
  method: 'PUT',
  path: '/password',
  access: { ...access, whenExpired: true },
  input: z.object({ password: password(), currentPassword }),
  ...saved,
  successMessage: msg`Your password has been changed`,
});

export const setPhoto = defineOperation({
  summary: "Set the caller's photo or, with no file, remove it",
  method: 'PUT',
  path: '/api/v2/account/photo',
  access,
  input: nothing,
  uploads: imageUpload,
  ...saved,
});

export const listSessions = defineOperation({
  summary: 'The devices on which the caller is logged in, most recently used first',
  method: 'GET',
  path: '/api/v2/account/sessions',
  access,
  input: nothing,
  output: z.object({
    data: z.array(
      z.object({
        id: z.number(),
        isCurrent: z.boolean(),
        browser: z.nullable(z.string()),
        os: z.nullable(z.string()),
        isMobile: z.boolean(),
        createdAt: instantText,
        /** To within the life of an access token. */
        refreshedAt: instantText,
      }),
    ),
  }),
});

export const endOtherSessions = defineOperation({
  summary: 'Log the caller out of every other device',
  method: 'DELETE',
  path: '/api/v2/account/sessions',
  access: { ...access, whenExpired: true },
  input: nothing,
  ...saved,
  successMessage: msg`You have been logged out of your other devices`,
});

export const getStandIn = defineOperation({
  summary: 'Who decides on requests in place of the caller, and for whom the caller does',
  method: 'GET',
  path: '/api/v2/account/stand-in',
  access: { ...access, right: 'requests.view' },
  input: nothing,
  output: z.object({
    standIn: z.nullable(z.extend(named, { until: z.string() })),
    standingInFor: z.array(z.extend(named, { until: z.string() })),
  }),
});

export const setStandIn = defineOperation({
  summary: 'Name who decides on requests in place of the caller, to the end of a day, or nobody',
  method: 'PUT',
  path: '/api/v2/account/stand-in',
  access: { ...access, right: 'requests.view' },
  input: z.object({
    standIn: z.nullable(
      z.object({ userId: recordId('member', msg`Stand-in`), until: date(msg`End date`) }),
    ),
  }),
  ...saved,
});
