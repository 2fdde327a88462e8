import { boolean, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { links } from '../links/tables';
import { publishers } from '../publishers/tables';

export const visits = pgTable(
  'visits',
  {
    ...ownedColumns(),
    jobId: integer().notNull(),
    linkId: integer(),
    publisherId: integer().references(() => publishers.id),
    visitorId: text().notNull(),
    screenSize: text(),
    width: integer(),
    height: integer(),
    browser: text(),
    browserVersion: text(),
    isMobile: boolean().notNull(),
    os: text(),
    osVersion: text(),
    cookies: boolean(),
    userAgent: text(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    belongsTo(table, 'linkId', links),
    unique('visits_once')
      .on(table.jobId, table.visitorId, table.linkId, table.publisherId)
      .nullsNotDistinct(),
  ],
);
