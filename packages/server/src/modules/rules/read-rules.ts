import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/rules';
import { and, eq, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { countPer } from '../company/owned-records';
import { inJobsOf, isNotPool } from '../jobs/job-access';
import { memberNames } from '../members/member-names';
import { selectResumeRows } from '../resumes/resume-rows';
import { resumes } from '../resumes/tables';
import { audienceCondition, requireOwnRecords } from './audience';
import { rulesOf } from './job-rules';
import { presentBody } from './rule-body';
import { placeOf, requireReviewer } from './rule-place';
import { ruleRuns } from './tables';
import { problemsOf } from './vet-rule';

const previewSize = 10;

export async function listRules(
  scope: MemberScope,
  { jobId }: { jobId: number },
): Promise<OutputOf<typeof api.listRules>> {
  await requireReviewer(scope, jobId);
  const job = await placeOf(scope, jobId);
  const own = await rulesOf(scope, jobId);
  const nameOf = await memberNames(scope);
  const isOwn = isAnyOf(
    ruleRuns.ruleId,
    own.map(({ id }) => id),
  );
  const hasStayed = sql`exists (
    select from resumes where resumes.id = rule_runs.resume_id and resumes.moved_at = rule_runs.moved_at
  )`;
  const runCountOf = await countPer(
    scope,
    ruleRuns.ruleId,
    and(isOwn, eq(ruleRuns.status, 'done')),
  );
  const isWaiting = and(isOwn, eq(ruleRuns.status, 'waiting'), hasStayed);
  const waitingCountOf = await countPer(scope, ruleRuns.ruleId, isWaiting);

  const data: api.Rule[] = [];
  for (const rule of own) {
    data.push({
      ...rule,
      ...presentBody(rule.body, scope.member),
      authorName: nameOf(rule.authorId).name,
      problems: await problemsOf(scope, rule, job),
      runCount: runCountOf(rule.id),
      waitingCount: waitingCountOf(rule.id),
    });
  }
  return { job, data };
}

export async function previewRule(
  scope: MemberScope,
  { jobId, ...audience }: ParsedInputOf<typeof api.previewRule>,
): Promise<Presentable<OutputOf<typeof api.previewRule>>> {
  const { db, member } = scope;
  if (jobId) await requireReviewer(scope, jobId);
  await requireOwnRecords(scope, audience);
  const isInReach = jobId
    ? eq(resumes.jobId, jobId)
    : and(isNotPool(resumes.jobId), inJobsOf(member, resumes.jobId));
  const isMatch = and(isInReach, audienceCondition(audience, member));
  return {
    total: await db.$count(resumes, isInReach),
    matchCount: await db.$count(resumes, isMatch),
    data: await selectResumeRows(scope, isMatch, previewSize),
  };
}
