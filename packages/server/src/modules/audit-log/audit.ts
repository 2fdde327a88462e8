import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/connection';
import { isAnyOf } from '../../platform/database/queries';
import { auditLog } from './tables';
import type { AuditDetails, AuditType } from './wording';

/** A member's scope is one of these. */
export interface Actor {
  db: Db;
  member: { id: number; companyId: number | null };
  ip: string | null;
}

/** Written in the transaction of the act itself, so the log holds all that happened and no more. */
export async function audit(
  { db, member, ip }: Actor,
  type: AuditType,
  details: AuditDetails = {},
): Promise<void> {
  // A job seeker belongs to no company, and so to no log.
  if (member.companyId === null) return;
  await db
    .insert(auditLog)
    .values({ companyId: member.companyId, actorId: member.id, type, details, ip });
}

/** The log keeps who did what and when, but not the name of a candidate who has been erased. */
export async function forgetResumesInAudit({ db }: { db: Db }, resumeIds: number[]): Promise<void> {
  await db
    .update(auditLog)
    .set({
      details: sql`${auditLog.details} - '{name,from,resumeId}'::text[] || '{"isErased":true}'`,
    })
    .where(isAnyOf(sql`(${auditLog.details} -> 'resumeId')::integer`, resumeIds));
}
