import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/test-reports';
import { type BuiltInTest, builtInTest } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable, RequestContext } from '../../platform/http/route';
import { found, Refusal } from '../../platform/refusal';
import { findResume } from '../resumes/find-resume';
import { type Sitting, sittings } from '../sittings/tables';
import { flagsOf, interpreters } from './interpreters';
import { limitsOf } from './limits';
import type { Reader } from './prose/portrait';
import { rankInCompany } from './rank';

function reportOf(test: BuiltInTest, sitting: Sitting, reader: Reader): api.TestReport {
  const { result, startedAt, finishedAt, hasTimedOut } = sitting;
  if (!result || !startedAt || !finishedAt) throw new Error('The sitting has not been scored.');
  return {
    test: { id: test.id, kind: test.kind, name: reader.i18n._(test.text) },
    finishedAt: finishedAt.toISOString(),
    seconds: Math.round((finishedAt.getTime() - startedAt.getTime()) / 1000),
    hasTimedOut,
    flags: flagsOf(result),
    limits: limitsOf(test, reader.i18n),
    findings: interpreters[test.kind].findings(result, reader),
  };
}

export async function getTestReport(
  scope: MemberScope,
  { id, testId, sittingId }: ParsedInputOf<typeof api.getTestReport>,
): Promise<Presentable<OutputOf<typeof api.getTestReport>>> {
  const { resume, job, isLetIn } = await findResume(scope, id);
  const test = found(builtInTest(testId));
  const answered = await scope.db
    .select()
    .from(sittings)
    .where(
      and(eq(sittings.resumeId, id), eq(sittings.testId, testId), isNotNull(sittings.finishedAt)),
    )
    .orderBy(desc(sittings.finishedAt), desc(sittings.id));
  const about = {
    resume: { id, name: `${resume.firstName} ${resume.lastName}`, job },
    canCompare: isLetIn,
    sittings: answered.flatMap(({ id, finishedAt }) => (finishedAt ? { id, finishedAt } : [])),
  };
  const sitting = sittingId ? found(answered.find((each) => each.id === sittingId)) : answered[0];
  if (!sitting) return { ...about, report: null };

  const report = reportOf(test, sitting, { i18n: scope.i18n, isSelf: false });
  if (report.findings.kind === 'reasoning') {
    report.findings.rank = await rankInCompany(scope, testId, resume.candidateId, report.findings);
  }
  return { ...about, report: { ...report, sittingId: sitting.id } };
}

export async function getOwnTestResult(
  { database, i18n }: RequestContext,
  { testId, uuid }: ParsedInputOf<typeof api.getOwnTestResult>,
): Promise<OutputOf<typeof api.getOwnTestResult>> {
  const test = builtInTest(testId);
  const isIt = and(
    eq(sittings.publicId, uuid),
    eq(sittings.testId, testId),
    isNull(sittings.companyId),
  );
  const [sitting] = z.guid().safeParse(uuid).success
    ? await database.asSystem('public', ({ db }) => db.select().from(sittings).where(isIt))
    : [];
  if (!test || !sitting?.finishedAt) {
    throw new Refusal(404, msg`This link is not valid. Check that it was copied whole.`);
  }
  return { report: reportOf(test, sitting, { i18n, isSelf: true }) };
}
