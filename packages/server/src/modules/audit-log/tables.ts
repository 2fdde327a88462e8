import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import type { AuditDetails, AuditType } from './wording';

export const auditLog = pgTable(
  'audit_log',
  {
    ...ownedColumns(),
    /** Null for what Jazb does by itself. */
    actorId: integer(),
    type: text().$type<AuditType>().notNull(),
    details: jsonb().$type<AuditDetails>().notNull(),
    ip: text(),
    at: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'actorId', users),
    index().on(table.companyId, table.at, table.id),
  ],
);
