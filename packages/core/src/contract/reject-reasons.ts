import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { recordId, text } from '../fields';
import { defineCatalogue } from './catalogue';
import { defineOperation } from './operation';
import { named } from './shapes';

const catalogue = defineCatalogue({
  noun: 'rejection reason',
  path: '/api/v2/reject-reasons',
  record: 'rejectReason',
  right: 'catalogues.manage',
  input: { name: text(msg`Rejection reason`) },
  entry: named,
});

export const {
  create: createRejectReason,
  update: updateRejectReason,
  remove: deleteRejectReason,
} = catalogue;

export const listRejectReasons = defineOperation({
  ...catalogue.list,
  path: '/api/v2/companies/{companyId}/reject-reasons',
  input: z.object({ companyId: recordId('company') }),
});
