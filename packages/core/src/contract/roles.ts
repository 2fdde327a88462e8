import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { grantableRights } from '../access/rights';
import { list, longText, optional, recordId, text } from '../fields';
import { defineCatalogue } from './catalogue';
import { defineOperation } from './operation';
import { created, named } from './shapes';

const right = z.enum(grantableRights);

const catalogue = defineCatalogue({
  noun: 'role',
  path: '/api/v2/roles',
  record: 'role',
  right: 'roles.manage',
  input: {
    name: text(msg`Role name`),
    description: optional(longText(msg`Description`)),
    /** Only rights that the caller holds. Their prerequisites are added. */
    rights: list(right),
  },
  entry: z.extend(named, {
    description: z.nullable(z.string()),
    rights: z.array(right),
    /** The senior role can be neither edited nor deleted. */
    isSenior: z.boolean(),
    /** The caller holds all that it allows, and so may give it, copy it or change it. */
    isWithinReach: z.boolean(),
    memberCount: z.number(),
    invitationCount: z.number(),
  }),
});

export const { list: listRoles, create: createRole, update: updateRole } = catalogue;

export const copyRole = defineOperation({
  summary: "Copy a role's rights into a new one. A copy of the senior role is an ordinary role.",
  method: 'POST',
  path: '/api/v2/roles/{id}/copy',
  access: catalogue.create.access,
  input: catalogue.remove.input,
  output: created,
  successMessage: msg`The role has been copied`,
});

export const deleteRole = defineOperation({
  ...catalogue.remove,
  summary: 'Delete a role. Its members and open invitations, if any, get `replacementId`.',
  input: z.extend(catalogue.remove.input, {
    replacementId: optional(recordId('role', msg`Replacement role`)),
  }),
});
