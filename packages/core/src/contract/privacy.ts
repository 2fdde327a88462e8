import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { optional, recordId, secret, wholeNumber } from '../fields';
import { defineOperation } from './operation';
import { nothing } from './shapes';

const id = recordId('candidate');

export const getCandidateExportLink = defineOperation({
  summary:
    'A five-minute address for a ZIP of all that is held on a candidate. It takes access to ' +
    'each of their jobs, and to sensitive details.',
  method: 'GET',
  path: '/api/v2/candidates/{id}/export',
  access: { caller: 'employer', right: 'resumes.export', whenExpired: true },
  input: z.object({ id }),
  output: z.object({ url: z.string() }),
});

export const readCandidateExport = defineOperation({
  summary:
    "A candidate's `data.json` and files. The session's access is checked again on each use.",
  method: 'GET',
  path: '/api/v2/candidate-exports/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`) }),
  output: 'file',
});

export const eraseCandidate = defineOperation({
  summary:
    'Erase a candidate for good: every resume, file, note and message, and their name in the ' +
    'audit log. It takes access to each of their jobs.',
  method: 'DELETE',
  path: '/api/v2/candidates/{id}',
  access: { caller: 'employer', right: 'resumes.delete' },
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The candidate has been erased`,
});

const access = { caller: 'employer', right: 'retention.manage' } as const;
const months = optional(wholeNumber(msg`Retention period`, { min: 3, max: 120 }));

export const getRetention = defineOperation({
  summary:
    'The retention period in months, and how many candidates are past it or past the one given',
  method: 'GET',
  path: '/api/v2/retention',
  access,
  input: z.object({ months }),
  output: z.object({ months: z.nullable(z.number()), dueCount: z.number() }),
});

export const updateRetention = defineOperation({
  summary:
    'Set or clear the retention period. A candidate is erased once nothing has happened to them ' +
    'for that long, unless they were hired or are in the cycle of an active job.',
  method: 'PUT',
  path: '/api/v2/retention',
  access,
  input: z.object({ months }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});
