import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { password, secret } from '../fields';
import { credentials, tokenGrant } from './auth';
import { defineOperation } from './operation';
import { refreshRoutes } from './refresh-routes';
import { nothing } from './shapes';

const access = { caller: 'operator' } as const;

export const logInOperator = defineOperation({
  summary: 'Log in as an operator of this installation',
  method: 'POST',
  path: '/api/v2/operator/login',
  access: { caller: 'anyone' },
  duringMaintenance: true,
  input: z.object(credentials),
  output: tokenGrant,
});

export const refreshOperatorTokens = defineOperation({
  summary: "Exchange an operator's refresh token for new tokens",
  ...refreshRoutes.operator,
  access: { caller: 'anyone' },
  duringMaintenance: true,
  input: z.object({ refreshToken: secret(msg`Refresh token`) }),
  output: tokenGrant,
});

export const logOutOperator = defineOperation({
  summary: "End an operator's session",
  method: 'POST',
  path: '/api/v2/operator/logout',
  access,
  input: nothing,
  output: nothing,
  successCode: 230,
});

export const getOperator = defineOperation({
  summary: 'The operator who is calling',
  method: 'GET',
  path: '/api/v2/operator/profile',
  access,
  input: nothing,
  output: z.object({ id: z.number(), name: z.string(), isBillingOn: z.boolean() }),
});

export const changeOperatorPassword = defineOperation({
  summary: "Change the operator's password and end their other sessions",
  method: 'PUT',
  path: '/api/v2/operator/password',
  access,
  input: z.object({ currentPassword: secret(msg`Current password`), password: password() }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Your password has been changed`,
});
