import type { AdFilter } from '@jazb/core/contract/ad-filter';
import type { AlertChannel, AlertStatus } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import { date, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import { publishers } from '../publishers/tables';

/** A job seeker's saved search of a hosted board. */
export const adAlerts = pgTable(
  'ad_alerts',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    userId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    publisherId: integer()
      .notNull()
      .references(() => publishers.id),
    filter: jsonb().$type<AdFilter>().notNull(),
    intervalDays: integer().notNull(),
    locale: text().$type<Locale>().notNull(),
    status: text().$type<AlertStatus>().notNull().default('active'),
    channel: text().$type<AlertChannel>().notNull(),
    /** Not hashed, because every digest repeats it. It can only stop this alert, and undo that. */
    unsubscribeToken: text().notNull().unique(),
    /** Ads that appeared earlier are not news. */
    since: instantOfInsert(),
    /** A Tehran day. */
    dueOn: date().notNull(),
    lastSentAt: instant(),
  },
  (table) => [index().on(table.userId), index().on(table.status, table.dueOn)],
);
export type AlertRecord = typeof adAlerts.$inferSelect;

/** The ads that a job seeker has been told of, by any of their alerts. */
export const alertedAds = pgTable(
  'alerted_ads',
  {
    userId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    jobId: integer()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.userId, table.jobId] })],
);
