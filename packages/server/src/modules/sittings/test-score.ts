// What lists show, sort and filter by.
import type { SittingState } from '@jazb/core/domain';
import { and, eq, inArray, isNotNull, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { sittingState } from './sitting-state';
import { sittings } from './tables';

function isOfResume(testId?: number | Placeholder | null): SQL | undefined {
  return and(
    sql`sittings.resume_id = resumes.id`,
    testId ? eq(sittings.testId, testId) : undefined,
  );
}

/**
 * A resume's latest score out of 100: of its last go at this test, or the last to be known in any.
 * A paper that is graded late is then the one that a rule for scores judges.
 */
export function testScore(testId?: number | Placeholder | null): SQL<number | null> {
  const latest = testId ? sittings.finishedAt : sittings.scoredAt;
  return sql`(
    select percent::numeric::float8 from sittings where ${and(isOfResume(testId), isNotNull(sittings.percent))}
    order by ${latest} desc limit 1)`;
}

export function hasSitting(testId?: number | null, states?: SittingState[]): SQL {
  const isInState = states?.[0] && inArray(sittingState, states);
  return sql`exists (select from sittings where ${and(isOfResume(testId), isInState)})`;
}
