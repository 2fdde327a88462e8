import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { optional, recordId, text } from '../fields';
import { defineCatalogue } from './catalogue';
import { named } from './shapes';

export const {
  list: listDepartments,
  create: createDepartment,
  update: updateDepartment,
  remove: deleteDepartment,
} = defineCatalogue({
  noun: 'department',
  path: '/api/v2/departments',
  record: 'department',
  right: 'members.manage',
  input: {
    name: text(msg`Department name`),
    headId: optional(recordId('member', msg`Department head`)),
  },
  entry: z.extend(named, { head: z.nullable(named), memberCount: z.number() }),
});
