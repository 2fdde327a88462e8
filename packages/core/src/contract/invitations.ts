import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { email, mobile, optional, password, recordId, secret, username } from '../fields';
import { tokenGrant } from './auth';
import { nameInput, placement, placementInput } from './members';
import { defineOperation } from './operation';
import { instantText, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'members.manage' } as const;
const byId = z.object({ id: recordId('invitation') });
const token = secret(msg`Link`);

const issued = z.object({
  id: z.number(),
  /** Shown only now, to pass on by hand. It works for seven days. */
  link: z.string(),
  /** False where this server cannot send to that kind of address. */
  isSent: z.boolean(),
});

const invitationRow = z.object({
  id: z.number(),
  username: z.string(),
  ...placement,
  isRegistered: z.boolean(),
  isExpired: z.boolean(),
  /** The caller may give its role, and so may resend or delete it. */
  isWithinReach: z.boolean(),
  invitedByName: z.string(),
  sentAt: instantText,
});
export type InvitationRow = z.output<typeof invitationRow>;

export const listInvitations = defineOperation({
  summary: 'Invitations, most recently sent first',
  method: 'GET',
  path: '/api/v2/invitations',
  access,
  input: z.object(pageInput),
  output: z.object(pageOf(invitationRow)),
});

export const invite = defineOperation({
  summary: 'Invite someone by email or mobile number',
  method: 'POST',
  path: '/api/v2/invitations',
  access,
  input: z.object({ username: username(), ...placementInput }),
  output: issued,
});

export const resendInvitation = defineOperation({
  summary: 'Send a new link. The old one stops working.',
  method: 'POST',
  path: '/api/v2/invitations/{id}/resend',
  access,
  input: byId,
  output: issued,
});

export const deleteInvitation = defineOperation({
  summary: 'Delete an invitation. Its link stops working.',
  method: 'DELETE',
  path: '/api/v2/invitations/{id}',
  access,
  input: byId,
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});

export const openInvitation = defineOperation({
  summary:
    'What an invitation link is for. A used, expired or withdrawn one answers 410, and says which.',
  method: 'GET',
  path: '/api/v2/invitation-links/{token}',
  access: { caller: 'anyone' },
  input: z.object({ token }),
  output: z.object({
    companyName: z.string(),
    companyLogo: z.nullable(z.string()),
    roleName: z.string(),
    invitedByName: z.string(),
    /** One of the two is set: the one that the invitation went to, which cannot be changed. */
    email: z.nullable(z.string()),
    mobile: z.nullable(z.string()),
  }),
});

export const acceptInvitation = defineOperation({
  summary: 'Join the company, and log in',
  method: 'POST',
  path: '/api/v2/invitation-links/{token}',
  access: { caller: 'anyone' },
  input: z.object({
    token,
    ...nameInput,
    mobile: mobile(),
    email: optional(email()),
    password: password(),
  }),
  output: tokenGrant,
});
