import type { FlowStep } from '@jazb/core/contract/request-flows';
import type { RequestLogEntry } from '@jazb/core/contract/request-shapes';
import type { RequestStatus } from '@jazb/core/domain';
import { boolean, date, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { departments } from '../departments/tables';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';

export type RequestStep = FlowStep & {
  confirmedIds: number[];
  /** By approver, the stand-in who confirmed for them. */
  standInIds: Record<number, number | null | undefined>;
};

export const requests = pgTable(
  'requests',
  {
    ...ownedColumns(),
    requesterId: integer().notNull(),
    departmentId: integer(),
    title: text().notNull(),
    searchText: text().notNull(),
    headcount: integer().notNull(),
    priority: integer().notNull(),
    reason: text().notNull(),
    duties: text(),
    categoryId: integer(),
    provinceId: integer(),
    cityId: integer(),
    cooperationTypeId: integer(),
    neededBy: date(),
    flowName: text().notNull(),
    /** The request's own copy of its flow. */
    steps: jsonb().$type<RequestStep[]>().notNull(),
    stepIndex: integer().notNull(),
    status: text().$type<RequestStatus>().notNull(),
    round: integer().notNull(),
    postponedUntil: date(),
    /** Both follow from the steps, and are stored for lists to filter by. */
    approverIds: integer().array().notNull(),
    pendingApproverIds: integer().array().notNull(),
    jobId: integer(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'requesterId', users),
    belongsTo(table, 'departmentId', departments),
    belongsTo(table, 'jobId', jobs),
    index().on(table.status, table.postponedUntil),
  ],
);
export type RequestRecord = typeof requests.$inferSelect;

export const requestLog = pgTable(
  'request_log',
  {
    ...ownedColumns(),
    requestId: integer().notNull(),
    type: text().$type<RequestLogEntry['type']>().notNull(),
    actorId: integer(),
    onBehalfOfIds: integer().array().notNull().default([]),
    toId: integer(),
    isOverride: boolean().notNull().default(false),
    stepName: text().notNull(),
    until: date(),
    note: text(),
    at: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'requestId', requests),
    belongsTo(table, 'actorId', users),
    belongsTo(table, 'toId', users),
    index().on(table.requestId),
  ],
);
