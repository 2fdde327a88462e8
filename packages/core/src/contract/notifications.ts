import * as z from 'zod/mini';
import { optional, sharedId } from '../fields';
import { defineOperation } from './operation';
import { instantText, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'member' } as const;

export const listNotifications = defineOperation({
  summary: "The caller's reminders, newest first",
  method: 'GET',
  path: '/api/v2/notifications',
  access,
  input: z.object(pageInput),
  output: z.object({
    ...pageOf(
      z.object({
        id: z.number(),
        text: z.string(),
        /** A path in the employer app. */
        url: z.string(),
        isRead: z.boolean(),
        createdAt: instantText,
      }),
    ),
    unreadCount: z.number(),
  }),
});

export const markNotificationsRead = defineOperation({
  summary: "Mark the caller's reminders as read: all of them, or those up to the newest one seen",
  method: 'POST',
  path: '/api/v2/notifications/read',
  access,
  // A bound on the caller's own rows, which need not be the id of any.
  input: z.object({ upToId: optional(sharedId()) }),
  output: nothing,
  successCode: 204,
});
