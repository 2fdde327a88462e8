import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/connection';
import { isAnyOf, one } from '../../platform/database/queries';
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

/** Counts what Jazb does by itself in one entry. Pass the id that it returns with the next act of a run. */
export async function countInAudit(
  { db }: { db: Db },
  type: AuditType,
  entryId?: number,
): Promise<number> {
  if (!entryId) {
    return (
      await one(
        db
          .insert(auditLog)
          .values({ type, details: { count: 1 } })
          .returning(),
      )
    ).id;
  }
  const details = sql`jsonb_build_object('count', (${auditLog.details} -> 'count')::integer + 1)`;
  await db.update(auditLog).set({ details }).where(eq(auditLog.id, entryId));
  return entryId;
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
