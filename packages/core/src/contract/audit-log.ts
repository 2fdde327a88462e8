import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { date, option, optional, recordId } from '../fields';
import { defineOperation } from './operation';
import { idsOf, instantText, pageInput, pageOf } from './shapes';

export const auditCategories = [
  { id: 'signIn', text: msg`Sign-ins` },
  { id: 'access', text: msg`Access changes` },
  { id: 'export', text: msg`Exports` },
  { id: 'deletion', text: msg`Deletions` },
] as const;
export type AuditCategory = (typeof auditCategories)[number]['id'];

export const listAuditLog = defineOperation({
  summary: 'Sign-ins, access changes, exports and deletions, newest first. Dates are Tehran days.',
  method: 'GET',
  path: '/api/v2/audit-log',
  access: { caller: 'employer', right: 'audit.view' },
  input: z.object({
    category: optional(option(msg`Kind of event`, auditCategories)),
    actorId: optional(recordId('member')),
    from: optional(date(msg`Start date`)),
    to: optional(date(msg`End date`)),
    ...pageInput,
  }),
  output: z.object(
    pageOf(
      z.object({
        id: z.number(),
        category: idsOf(auditCategories),
        type: z.string(),
        /** What happened, in the caller's language. */
        text: z.string(),
        actorName: z.string(),
        ip: z.nullable(z.string()),
        at: instantText,
      }),
    ),
  ),
});
