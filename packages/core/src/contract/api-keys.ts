import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { grantableRights } from '../access/rights';
import { list, recordId, text } from '../fields';
import { Problem } from '../validation';
import { defineOperation } from './operation';
import { created, instantText, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'api.manage', personOnly: true } as const;
const right = z.enum(grantableRights);

export const apiKey = z.extend(named, {
  rights: z.array(right),
  /** Its last four characters. */
  ending: z.string(),
  ownerName: z.string(),
  createdAt: instantText,
  /** To the nearest few minutes. */
  usedAt: z.nullable(instantText),
});
export type ApiKey = z.output<typeof apiKey>;

export const listApiKeys = defineOperation({
  summary: "The company's API keys, without their secrets",
  method: 'GET',
  path: '/api/v2/api-keys',
  access: { ...access, whenExpired: true },
  input: nothing,
  output: z.object({ data: z.array(apiKey) }),
});

export const createApiKey = defineOperation({
  summary:
    'Make a key that acts as the caller, with those of these rights that they hold at the time ' +
    'of each call. Send it as a Bearer token. Only this answer has it.',
  method: 'POST',
  path: '/api/v2/api-keys',
  access,
  input: z.object({
    name: text(msg`Key name`),
    rights: list(right, { whenEmpty: new Problem(msg`Choose at least one right`) }),
  }),
  output: z.extend(created, { key: z.string() }),
});

export const revokeApiKey = defineOperation({
  summary: 'Revoke a key. Its next call answers 401.',
  method: 'DELETE',
  path: '/api/v2/api-keys/{id}',
  access: { ...access, whenExpired: true },
  input: z.object({ id: recordId('apiKey') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The key has been revoked`,
});
