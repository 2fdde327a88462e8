import * as z from 'zod/mini';
import { type NoticeEvent, noticeChannels, noticeEvents } from '../domain/notices';
import { list, optional, sharedId } from '../fields';
import { defineOperation } from './operation';
import { idsOf, instantText, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'member', personOnly: true } as const;
/** So that an answer from support is seen. */
const evenWhenExpired = { ...access, whenExpired: true } as const;

export const listNotifications = defineOperation({
  summary: "The caller's notifications, newest first",
  method: 'GET',
  path: '/api/v2/notifications',
  access: evenWhenExpired,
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
  summary:
    "Mark the caller's notifications as read: all of them, or those up to the newest one seen",
  method: 'POST',
  path: '/api/v2/notifications/read',
  access: evenWhenExpired,
  // A bound on the caller's own rows, which need not be the id of any.
  input: z.object({ upToId: optional(sharedId()) }),
  output: nothing,
  successCode: 204,
});

const event = z.enum(Object.keys(noticeEvents) as NoticeEvent[]);
const channel = idsOf(noticeChannels);

export const listNoticeChoices = defineOperation({
  summary: 'Every event that can concern the caller, and how they are told of it',
  method: 'GET',
  path: '/api/v2/notifications/choices',
  access,
  input: nothing,
  output: z.object({
    data: z.array(z.object({ event, text: z.string(), channels: z.array(channel) })),
  }),
});

export const chooseNoticeChannels = defineOperation({
  summary: 'Choose how the caller is told of an event. An empty list silences it.',
  method: 'PUT',
  path: '/api/v2/notifications/choices/{event}',
  access,
  input: z.object({ event, channels: list(channel) }),
  output: nothing,
  successCode: 204,
});
