import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { instantText, nothing, pageInput, pageOf, searchInput } from './shapes';

export const getInstallation = defineOperation({
  summary: 'What the apps need to know about this installation',
  method: 'GET',
  path: '/api/v2/installation',
  access: { caller: 'anyone' },
  duringMaintenance: true,
  input: nothing,
  output: z.object({
    mode: z.enum(['local', 'production']),
    publicUrl: z.string(),
    recaptchaSiteKey: z.nullable(z.string()),
    demoLogin: z.nullable(z.object({ username: z.string(), password: z.string() })),
    /** Null unless maintenance is on. */
    maintenance: z.nullable(z.object({ message: z.nullable(z.string()), since: instantText })),
  }),
});

export const listOutbox = defineOperation({
  summary: 'The SMS and mail that would have gone out, newest first. `q` is a recipient.',
  method: 'GET',
  path: '/api/v2/outbox',
  access: { caller: 'anyone' },
  localOnly: true,
  input: z.object({ q: searchInput, ...pageInput }),
  output: z.object(
    pageOf(
      z.object({
        id: z.number(),
        channel: z.enum(['sms', 'email']),
        recipient: z.string(),
        subject: z.nullable(z.string()),
        text: z.string(),
        /** An iCalendar invitation. */
        calendar: z.nullable(z.string()),
        createdAt: instantText,
      }),
    ),
  ),
});
