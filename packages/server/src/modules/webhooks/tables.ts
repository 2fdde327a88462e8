import type { Delivery, DeliveryFault, WebhookEvent } from '@jazb/core/contract/webhooks';
import { boolean, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { partOfResume } from '../resumes/tables';

export const webhooks = pgTable(
  'webhooks',
  {
    ...ownedColumns(),
    url: text().notNull(),
    description: text(),
    events: text().array().$type<WebhookEvent[]>().notNull(),
    isEnabled: boolean().notNull().default(true),
    secret: text().notNull(),
    previousSecret: text(),
    rotatedAt: instant(),
  },
  (table) => [...tenancy(table), unique('webhooks_url_key').on(table.companyId, table.url)],
);
export type WebhookRecord = typeof webhooks.$inferSelect;

export const webhookDeliveries = pgTable(
  'webhook_deliveries',
  {
    ...ownedColumns(),
    webhookId: integer().notNull(),
    /** The resume that its body describes, with which it is erased. */
    resumeId: integer(),
    /** The `webhook-id` header. It comes from the occasion, so a handler that runs twice adds one. */
    messageId: text().notNull(),
    type: text().notNull(),
    body: text().notNull(),
    status: text().$type<Delivery['status']>().notNull().default('pending'),
    attempts: integer().notNull().default(0),
    httpStatus: integer(),
    fault: text().$type<DeliveryFault>(),
    createdAt: instantOfInsert(),
    nextAttemptAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'webhookId', webhooks).onDelete('cascade'),
    partOfResume(table),
    unique('webhook_deliveries_once').on(table.webhookId, table.messageId),
    index().on(table.webhookId, table.createdAt, table.id),
    index().on(table.resumeId),
  ],
);
export type DeliveryRecord = typeof webhookDeliveries.$inferSelect;
