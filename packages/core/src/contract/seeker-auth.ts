import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { field, mobile, optional, password, secret, sharedId, username } from '../fields';
import { checkCode } from '../validation';
import { credentials, tokenGrant } from './auth';
import { defineOperation } from './operation';
import { refreshRoutes } from './refresh-routes';
import { nothing } from './shapes';

const anyone = { caller: 'anyone' } as const;
const access = { caller: 'jobseeker' } as const;

const code = field(z.string(), checkCode, { example: '123456' });

/** The page that the caller came from. It is accepted and not kept. */
const referrer = optional(field(z.string(), (page) => page, { example: 'https://example.com' }));

export const logInSeeker = defineOperation({
  summary: 'Log in as a job seeker',
  method: 'POST',
  path: '/api/v2/jobseeker/login',
  access: anyone,
  input: z.object({ ...credentials, referrer }),
  output: tokenGrant,
});

export const refreshSeekerTokens = defineOperation({
  summary: "Exchange a job seeker's refresh token for new tokens",
  ...refreshRoutes.jobseeker,
  access: anyone,
  input: z.object({ refreshToken: secret(msg`Refresh token`) }),
  output: tokenGrant,
});

export const logOutSeeker = defineOperation({
  summary: "End a job seeker's session",
  method: 'POST',
  path: '/api/v2/jobseeker/logout',
  access,
  input: nothing,
  output: nothing,
  successCode: 230,
});

export const sendRegistrationCode = defineOperation({
  summary:
    'Send a six-digit code to a mobile number, whether or not it has an account. It lasts five ' +
    'minutes and allows five tries.',
  method: 'POST',
  path: '/api/v2/jobseeker/register/code',
  access: anyone,
  input: z.object({ username: mobile() }),
  output: nothing,
});

export const registerSeeker = defineOperation({
  summary:
    'Register a job seeker with the code sent to their mobile number, and log in. A draft resume ' +
    'is claimed with its `resumeToken`; without one, `resumeId` is ignored.',
  method: 'POST',
  path: '/api/v2/jobseeker/register',
  access: anyone,
  input: z.object({
    username: mobile(),
    code,
    password: password(),
    referrer,
    resumeId: optional(sharedId(msg`Resume`)),
    resumeToken: optional(secret(msg`Resume`)),
  }),
  output: tokenGrant,
});

export const sendRecoveryCode = defineOperation({
  summary: 'Send a code for recovering a password, whether or not there is such an account',
  method: 'POST',
  path: '/api/v2/jobseeker/forget-password',
  access: anyone,
  input: z.object({ username: username() }),
  output: nothing,
});

export const confirmRecoveryCode = defineOperation({
  summary: 'Exchange that code for a one-time `resetCode`, which lasts 15 minutes',
  method: 'POST',
  path: '/api/v2/jobseeker/forget-password/confirm',
  access: anyone,
  input: z.object({ username: username(), code }),
  output: z.object({ resetCode: z.string() }),
});

export const resetSeekerPassword = defineOperation({
  summary: 'Set a new password with a `resetCode` as `code`, end every other session, and log in',
  method: 'POST',
  path: '/api/v2/jobseeker/reset-password',
  access: anyone,
  input: z.object({ username: username(), code: secret(msg`Link`), password: password() }),
  output: tokenGrant,
  successMessage: msg`Your password has been changed`,
});

export const getSeekerAccount = defineOperation({
  summary: "The job seeker's name, and the mobile number and email that they log in with",
  method: 'GET',
  path: '/api/v2/jobseeker/account',
  access,
  input: nothing,
  output: z.object({
    firstName: z.string(),
    lastName: z.string(),
    mobile: z.string(),
    email: z.nullable(z.string()),
  }),
});
export type SeekerAccount = z.output<typeof getSeekerAccount.output>;

export const changeSeekerPassword = defineOperation({
  summary: "Change the job seeker's password and end their other sessions",
  method: 'PUT',
  path: '/api/v2/jobseeker/account/password',
  access,
  input: z.object({ currentPassword: password(), password: password() }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Your password has been changed`,
});

export const sendUsernameCode = defineOperation({
  summary: 'Send a code to the mobile number or email that the job seeker wants to log in with',
  method: 'POST',
  path: '/api/v2/jobseeker/account/username/code',
  access,
  input: z.object({ username: username(), currentPassword: password() }),
  output: nothing,
});

export const changeSeekerUsername = defineOperation({
  summary: "Make that the account's mobile number or email, with its code",
  method: 'PUT',
  path: '/api/v2/jobseeker/account/username',
  access,
  input: z.object({ username: username(), code }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const deleteSeekerAccount = defineOperation({
  summary:
    'Delete the account with its resume, file, history and sessions. Employers keep what they ' +
    'were sent.',
  method: 'POST',
  path: '/api/v2/jobseeker/account/delete',
  access,
  input: z.object({ currentPassword: password() }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Your account has been deleted`,
});
