import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { secret } from '../fields';
import { credentials, tokenGrant } from './auth';
import { defineOperation } from './operation';
import { nothing } from './shapes';

export const logInSeeker = defineOperation({
  summary: 'Log in as a job seeker',
  method: 'POST',
  path: '/api/v2/jobseeker/login',
  access: { caller: 'anyone' },
  input: z.object(credentials),
  output: tokenGrant,
});

export const refreshSeekerTokens = defineOperation({
  summary: "Exchange a job seeker's refresh token for new tokens",
  method: 'POST',
  path: '/api/v2/jobseeker/refresh',
  access: { caller: 'anyone' },
  input: z.object({ refreshToken: secret(msg`Refresh token`) }),
  output: tokenGrant,
});

export const logOutSeeker = defineOperation({
  summary: "End a job seeker's session",
  method: 'POST',
  path: '/api/v2/jobseeker/logout',
  access: { caller: 'jobseeker' },
  input: nothing,
  output: nothing,
  successCode: 230,
});
