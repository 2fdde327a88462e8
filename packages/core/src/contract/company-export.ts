import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { secret } from '../fields';
import { defineOperation } from './operation';
import { nothing } from './shapes';

export const exportCompany = defineOperation({
  summary: "An address, good for five minutes, of a ZIP of all the company's data and files",
  method: 'POST',
  path: '/api/v2/company/export',
  access: { caller: 'employer', right: 'company.export', whenExpired: true, personOnly: true },
  input: nothing,
  output: z.object({ url: z.string() }),
});

export const readCompanyExport = defineOperation({
  summary: "The archive behind such an address. The session's access is checked again.",
  method: 'GET',
  path: '/api/v2/company/export/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`) }),
  output: 'file',
});
