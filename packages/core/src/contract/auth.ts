import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { companySizes } from '../domain/hiring';
import {
  email,
  mobile,
  option,
  optional,
  password,
  secret,
  sharedId,
  text,
  url,
  username,
} from '../fields';
import { defineOperation } from './operation';
import { refreshRoutes } from './refresh-routes';
import { nothing } from './shapes';

export const tokenGrant = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  expires_in: z.number(),
});
export type TokenGrant = z.output<typeof tokenGrant>;

export const credentials = {
  username: username(),
  password: password(),
  recaptchaToken: optional(secret(msg`Security check`)),
};

/** Accepted from older clients. The account or token decides the type of user. */
const userTypeId = optional(sharedId(msg`User type`, 2));

export const logIn = defineOperation({
  summary: 'Log in as an employer',
  method: 'POST',
  path: '/api/v2/login',
  access: { caller: 'anyone' },
  input: z.object({ ...credentials, userTypeId }),
  output: tokenGrant,
});

export const refreshTokens = defineOperation({
  summary: "Exchange an employer's refresh token for new tokens",
  ...refreshRoutes.employer,
  access: { caller: 'anyone' },
  input: z.object({ refreshToken: secret(msg`Refresh token`), userTypeId }),
  output: z.extend(tokenGrant, { remainingDaysOfActivePlan: z.nullable(z.number()) }),
});

export const logOut = defineOperation({
  summary: "End an employer's session",
  method: 'POST',
  path: '/api/v2/logout',
  access: { caller: 'employer', right: 'member', whenExpired: true, personOnly: true },
  input: nothing,
  output: nothing,
  successCode: 230,
});

/** The first step of registration, and all of pre-registration. */
export const registrant = z.object({
  firstName: text(msg`First name`),
  lastName: text(msg`Last name`),
  mobile: mobile(),
  email: email(),
});

export const registeringCompany = z.object({
  name: text(msg`Company name`),
  site: optional(url(msg`Website`)),
  numberEmployees: option(msg`Number of employees`, companySizes),
  jobFieldId: sharedId(msg`Field of business`),
});

export const checkRegistrant = defineOperation({
  summary: 'Check, before the second step of registration, that an email and mobile are free',
  method: 'POST',
  path: '/api/v2/users/check',
  access: { caller: 'anyone' },
  input: registrant,
  output: nothing,
});

export const register = defineOperation({
  summary: 'Register a company with its first senior user, and log in. A `userId` is ignored.',
  method: 'POST',
  path: '/api/v2/users/',
  access: { caller: 'anyone' },
  input: z.object({ ...registeringCompany.shape, ...registrant.shape, password: password() }),
  output: tokenGrant,
});

export const preRegister = defineOperation({
  summary: 'Leave contact details, and be sent a link that continues the registration',
  method: 'POST',
  path: '/api/v2/pre-registrations',
  access: { caller: 'anyone' },
  input: registrant,
  output: nothing,
});

export const autoLogIn = defineOperation({
  summary: 'Use a pre-registration link, once, to get back the details that were left',
  method: 'POST',
  path: '/api/v2/auto-login',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`) }),
  output: z.object({
    firstName: z.string(),
    lastName: z.string(),
    mobile: z.string(),
    email: z.string(),
  }),
});

export const requestPasswordReset = defineOperation({
  summary: 'Send a reset link. The answer is the same whether or not the account exists.',
  method: 'POST',
  path: '/api/v2/forget-password',
  access: { caller: 'anyone' },
  input: z.object({ username: username() }),
  output: nothing,
});

export const resetPassword = defineOperation({
  summary: 'Set a new password with a reset link, end every other session, and log in',
  method: 'POST',
  path: '/api/v2/reset-password',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`), password: password() }),
  output: tokenGrant,
  successMessage: msg`Your password has been changed`,
});
