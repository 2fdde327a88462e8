import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import { and, or, type SQL, sql } from 'drizzle-orm';
import { onTehranDays } from '../../platform/database/tehran-days';
import { withdrawalReasonId } from '../pipeline/rejection';
import { hasReached, hiredAt, isIdleFor } from './resume-progress';
import { work } from './resume-work';
import { resumes } from './tables';

type Filter = Partial<ResumeFilter>;

/** For a row of `messages`. A cancelled one never left. */
export const isSentToCandidate: SQL = sql`(messages.audience = 'candidate' and messages.status <> 'cancelled')`;

/** The condition stays out of `where`, so that the lookup by resume is the planner's only choice. */
function hasSome(table: SQL, condition: SQL): SQL {
  return sql`(select bool_or(${condition}) from ${table} where resume_id = resumes.id)`;
}

function rejectedFor({ rejectReasonIds = [], hasWithdrawn }: Filter): SQL | undefined {
  const hasReason = (id: number): SQL =>
    sql`${resumes.rejectReasons} @> ${JSON.stringify([{ id }])}::text::jsonb`;
  return and(
    or(...[...rejectReasonIds, ...(hasWithdrawn ? [withdrawalReasonId] : [])].map(hasReason)),
    hasWithdrawn === false ? sql`not ${hasReason(withdrawalReasonId)}` : undefined,
  );
}

function workedOn({ workedById, workKind, workedFrom, workedTo }: Filter): SQL | undefined {
  const condition = and(
    workedById ? sql`work.member_id = ${workedById}` : undefined,
    workKind ? sql`work.kind = ${workKind}` : undefined,
    onTehranDays(sql`work.at`, workedFrom, workedTo),
  );
  return condition && hasSome(work, condition);
}

function messaged({ messageStatus, messagedFrom, messagedTo }: Filter): SQL | undefined {
  const condition = and(
    messageStatus ? sql`messages.status = ${messageStatus}` : undefined,
    onTehranDays(sql`messages.created_at`, messagedFrom, messagedTo),
  );
  return condition && hasSome(sql`messages`, sql`${isSentToCandidate} and ${condition}`);
}

/** The part of a filter that asks what has happened to a resume. */
export function pastCondition(filter: Filter): SQL | undefined {
  const { idleDays, reachedKind, hiredFrom, hiredTo } = filter;
  return and(
    idleDays == null ? undefined : isIdleFor(idleDays),
    reachedKind ? hasReached(reachedKind) : undefined,
    onTehranDays(hiredAt, hiredFrom, hiredTo),
    rejectedFor(filter),
    workedOn(filter),
    messaged(filter),
  );
}
