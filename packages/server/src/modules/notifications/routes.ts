import * as api from '@jazb/core/contract/notifications';
import { type NoticeEvent, type NoticeKind, noticeEvents } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { and, eq, isNull, lte, sql } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { newestFirst } from '../../platform/database/paging';
import { can } from '../../platform/http/caller';
import { memberRoute, type Route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { findOwned } from '../company/owned-records';
import { users } from '../members/tables';
import { announceEndingPlans, announceLatePayment } from './announce-billing';
import { announceApplication, announceWithdrawal } from './announce-candidate';
import { announceFailedMessage, announceLowWallet } from './announce-messaging';
import { announceRequest } from './announce-request';
import { announceTestAnswered } from './announce-test';
import { notifications } from './tables';

const isUnread = isNull(notifications.readAt);

export const routes: Route[] = [
  memberRoute(api.listNotifications, async ({ db, member, i18n }, page) => {
    const isOwn = eq(notifications.userId, member.id);
    const pager = newestFirst<{ id: number; createdAt: Date }>(
      { time: notifications.createdAt, id: notifications.id },
      ({ createdAt }) => createdAt,
      page,
    );
    const rows = await db
      .select()
      .from(notifications)
      .where(and(isOwn, pager.where))
      .orderBy(...pager.orderBy)
      .limit(pager.limit);
    const presented = rows.map((row) => ({
      ...row,
      text: row.texts[toLocale(i18n.locale)],
      isRead: row.readAt !== null,
    }));
    return {
      ...pager.toPage(presented, await db.$count(notifications, isOwn)),
      unreadCount: await db.$count(notifications, and(isOwn, isUnread)),
    };
  }),
  memberRoute(api.markNotificationsRead, async ({ db, member }, { upToId }) => {
    await db
      .update(notifications)
      .set({ readAt: now })
      .where(
        and(
          eq(notifications.userId, member.id),
          isUnread,
          upToId ? lte(notifications.id, upToId) : undefined,
        ),
      );
  }),
  memberRoute(api.listNoticeChoices, async (scope) => {
    const { member, i18n } = scope;
    const { noticeChoices } = await findOwned(scope, users, member.id);
    const kinds = Object.entries(noticeEvents) as [NoticeEvent, NoticeKind][];
    return {
      data: kinds
        .filter(([, { right }]) => !right || can(member, right))
        .map(([event, { text, channels }]) => ({
          event,
          text: i18n._(text),
          channels: noticeChoices[event] ?? channels,
        })),
    };
  }),
  memberRoute(api.chooseNoticeChannels, async ({ db, member }, { event, channels }) => {
    const choice = JSON.stringify({ [event]: [...new Set(channels)] });
    await db
      .update(users)
      .set({ noticeChoices: sql`${users.noticeChoices} || ${choice}::text::jsonb` })
      .where(eq(users.id, member.id));
  }),
];

export const tasks: Task[] = [
  announceApplication,
  announceWithdrawal,
  announceRequest,
  announceTestAnswered,
  announceFailedMessage,
  announceLowWallet,
  announceLatePayment,
  announceEndingPlans,
];
