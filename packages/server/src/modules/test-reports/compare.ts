import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/test-reports';
import { type BuiltInTest, builtInTest, isScoredTest } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, count, countDistinct, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { byNumber, byText, type Order, pagerOf } from '../../platform/database/ordered-paging';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { invalid } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { findJobOrPool } from '../jobs/job-access';
import { jobSteps } from '../jobs/tables';
import { resumes } from '../resumes/tables';
import { sittings } from '../sittings/tables';
import { customTests } from '../tests/tables';
import { flagsOf, interpreters } from './interpreters';
import { limitsOf } from './limits';

function isAnsweredIn(jobId: number): SQL | undefined {
  return and(eq(resumes.jobId, jobId), isNotNull(sittings.finishedAt));
}

export async function getTestComparison(
  scope: MemberScope,
  { id }: ParsedInputOf<typeof api.getTestComparison>,
): Promise<OutputOf<typeof api.getTestComparison>> {
  const { db, i18n } = scope;
  const { job } = await findJobOrPool(scope, id);
  const answered = await db
    .select({
      id: sittings.testId,
      customName: customTests.name,
      candidateCount: countDistinct(sittings.resumeId),
      versionCount: countDistinct(sittings.versionId),
    })
    .from(sittings)
    .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
    .leftJoin(customTests, eq(customTests.id, sittings.testId))
    .where(isAnsweredIn(id))
    .groupBy(sittings.testId, customTests.name)
    .orderBy(sittings.testId);
  const wasEdited = msg`This test was edited between sittings, so candidates may have answered different questions.`;
  const tests = answered.map(({ customName, versionCount, ...counted }): api.ComparedTest => {
    const test = builtInTest(counted.id);
    if (!test) {
      const limits = versionCount > 1 ? [i18n._(wasEdited)] : [];
      return { ...counted, kind: 'custom', name: customName ?? '', measures: [], limits };
    }
    return {
      ...counted,
      kind: test.kind,
      name: i18n._(test.text),
      measures: interpreters[test.kind].measures(i18n),
      limits: limitsOf(test, i18n),
    };
  });
  return { job, tests };
}

function orderOf(
  { i18n }: MemberScope,
  testId: number,
  test: BuiltInTest | undefined,
  sort: string | null,
): Order {
  if (!sort) {
    return isScoredTest(testId)
      ? byNumber(sql`coalesce(${sittings.percent}, -1)`, resumes.id, 'desc')
      : byText(resumes.sortName, resumes.id, 'asc');
  }
  const measures = test ? interpreters[test.kind].measures(i18n) : [];
  if (!measures.some(({ id, canSort }) => id === sort && canSort)) {
    throw invalid({ sort: msg`Candidates cannot be put in order by this` });
  }
  // By T, because the shown percentiles tie at both ends.
  return byNumber(sql`${sittings.result} -> 'domains' ->> ${sort}::text`, resumes.id, 'desc');
}

export async function listTestResults(
  scope: MemberScope,
  { id, testId, sort, ...page }: ParsedInputOf<typeof api.listTestResults>,
): Promise<Presentable<OutputOf<typeof api.listTestResults>>> {
  const { db, i18n } = scope;
  await findJobOrPool(scope, id);
  const test = builtInTest(testId);
  if (!test) await findOwned(scope, customTests, testId);
  const order = orderOf(scope, testId, test, sort);
  const pager = pagerOf(order, page);

  const latest = db
    .selectDistinctOn([sittings.resumeId], { id: sittings.id, percent: sittings.percent })
    .from(sittings)
    .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
    .where(and(isAnsweredIn(id), eq(sittings.testId, testId)))
    .orderBy(sittings.resumeId, desc(sittings.finishedAt), desc(sittings.id))
    .as('latest');
  const place = sql<number>`rank() over (order by ${latest.percent} desc nulls last)`;
  const ranked = db
    .select({ id: latest.id, place: place.mapWith(Number).as('place') })
    .from(latest)
    .as('ranked');
  const rows = await db
    .select({
      id: resumes.id,
      position: order.position,
      name: sql<string>`${resumes.firstName} || ' ' || ${resumes.lastName}`,
      archivedAt: resumes.archivedAt,
      stepName: jobSteps.name,
      sittingId: sittings.id,
      finishedAt: sql`${sittings.finishedAt}`.mapWith(sittings.finishedAt),
      result: sittings.result,
      percent: sittings.percent,
      place: ranked.place,
    })
    .from(ranked)
    .innerJoin(sittings, eq(sittings.id, ranked.id))
    .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
    .innerJoin(jobSteps, eq(jobSteps.id, resumes.stepId))
    .where(pager.where)
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const { total } = await one(db.select({ total: count() }).from(latest));

  const presented = rows.map(({ result, place, archivedAt, ...row }) => ({
    ...row,
    stepName: archivedAt ? null : row.stepName,
    rank: row.percent === null ? null : place,
    flags: flagsOf(result),
    ...(test && result ? interpreters[test.kind].row(result, i18n) : { summary: null, values: [] }),
  }));
  return pager.toPage(presented, total);
}
