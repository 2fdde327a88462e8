// What lists show, sort and filter by.
import type { SittingState } from '@jazb/core/domain';
import { and, eq, inArray, isNotNull, type SQL, sql } from 'drizzle-orm';
import { sittingState } from './sitting-state';
import { sittings } from './tables';

function isOfResume(testId?: number | null): SQL | undefined {
  return and(
    sql`sittings.resume_id = resumes.id`,
    testId ? eq(sittings.testId, testId) : undefined,
  );
}

/** A resume's latest score out of 100: in this test, or in any. */
export function testScore(testId?: number | null): SQL<number | null> {
  return sql`(
    select percent::numeric::float8 from sittings where ${and(isOfResume(testId), isNotNull(sittings.percent))}
    order by finished_at desc limit 1)`;
}

export function hasSitting(testId?: number | null, states?: SittingState[]): SQL {
  const isInState = states?.[0] && inArray(sittingState, states);
  return sql`exists (select from sittings where ${and(isOfResume(testId), isInState)})`;
}
