import type { ReasoningFindings } from '@jazb/core/contract/test-reports';
import { and, count, desc, eq, isNotNull, ne } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { resumes } from '../resumes/tables';
import { sittings } from '../sittings/tables';

/** Against the latest score of each other candidate. Equal scores share a place. */
export async function rankInCompany(
  { db }: CompanyScope,
  testId: number,
  candidateId: number,
  { correct, total }: Pick<ReasoningFindings, 'correct' | 'total'>,
): Promise<ReasoningFindings['rank']> {
  const others = db
    .selectDistinctOn([resumes.candidateId], { percent: sittings.percent })
    .from(sittings)
    .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
    .where(
      and(
        eq(sittings.testId, testId),
        isNotNull(sittings.percent),
        ne(resumes.candidateId, candidateId),
      ),
    )
    .orderBy(resumes.candidateId, desc(sittings.finishedAt), desc(sittings.id))
    .as('others');
  const groups = await db
    .select({ percent: others.percent, people: count() })
    .from(others)
    .groupBy(others.percent);

  const counts = Array.from(
    { length: total + 1 },
    (_, score) => (score === correct ? 1 : 0) as number,
  );
  for (const { percent, people } of groups) {
    const score = Math.round((Number(percent) * total) / 100);
    counts[score] = (counts[score] ?? 0) + people;
  }
  const from = (score: number): number => counts.slice(score).reduce((a, b) => a + b, 0);
  return { place: from(correct + 1) + 1, of: from(0), counts };
}
