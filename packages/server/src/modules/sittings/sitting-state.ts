import { builtInTest, type SittingState } from '@jazb/core/domain';
import { eq, type SQL, sql } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Test } from '../tests/find-test';
import { testVersions } from '../tests/tables';
import { type Sitting, sittings } from './tables';

/** Answers that were given in time may still be on their way over a slow connection. */
export const graceSeconds = 30;

/** A timed test that was started in time runs to its own end, whatever the deadline. */
export function stateOf({ finishedAt, startedAt, endsAt, deadline }: Sitting): SittingState {
  if (finishedAt) return 'answered';
  if (!endsAt && deadline <= new Date()) return 'expired';
  return startedAt ? 'running' : 'waiting';
}

/** The same in SQL. */
export const sittingState: SQL<SittingState> = sql`case
  when ${sittings.finishedAt} is not null then 'answered'
  when ${sittings.endsAt} is null and ${sittings.deadline} <= now() then 'expired'
  when ${sittings.startedAt} is not null then 'running'
  else 'waiting' end`;

export function isOverdue({ endsAt, finishedAt }: Sitting): boolean {
  return Boolean(endsAt && !finishedAt && Date.now() >= endsAt.getTime() + graceSeconds * 1000);
}

export function secondsLeftOf({ endsAt, finishedAt }: Sitting): number | null {
  return endsAt && !finishedAt
    ? Math.max(0, Math.round((endsAt.getTime() - Date.now()) / 1000))
    : null;
}

/** The test as this sitting has it. */
export async function testOf({ db }: Scope, { testId, versionId }: Sitting): Promise<Test> {
  const builtIn = builtInTest(testId);
  if (builtIn) return builtIn;
  const version = await one(
    db
      .select()
      .from(testVersions)
      .where(eq(testVersions.id, versionId ?? 0)),
  );
  return { ...version, id: testId, kind: 'custom' };
}
