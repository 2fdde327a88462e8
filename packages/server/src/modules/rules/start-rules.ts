// What sets a rule off. Each trigger subscribes to its event, and hands its rules to `startRules`.

import { delayInMinutes } from '@jazb/core/domain';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { inBatches, rowsOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { subscribe } from '../../platform/queue/task';
import { resumesEntered } from '../resumes/events';
import { resumes } from '../resumes/tables';
import { testScored } from '../sittings/events';
import { sittings } from '../sittings/tables';
import { testIdsOf } from './audience';
import { rulesOf } from './job-rules';
import { type Origin, runRules } from './run-rules';
import type { RuleRecord } from './tables';

/** Few enough for one task, and enough that a bulk move does not flood the queue. */
const resumesPerTask = 25;

interface Happening extends Origin {
  resumeIds: number[];
  /** The resumes' own, which they must still have when a rule's turn comes. */
  movedAt: string;
  /** Delays count from here. It also tells this happening from the next of its kind. */
  at: string;
}

async function addRuns(
  { db }: CompanyScope,
  ruleIds: number[],
  resumeIds: number[],
  { movedAt, at }: Happening,
): Promise<number[]> {
  const added = await rowsOf<{ id: number }>(
    db,
    sql`
    insert into rule_runs (rule_id, resume_id, moved_at, once_key)
    select rules.id, resumes.id, resumes.moved_at, concat_ws(':', rules.id, resumes.id, ${at}::text)
    from resumes, rules
    where resumes.id = any(${sql.param(resumeIds)}::integer[])
      and resumes.moved_at = ${movedAt}::timestamptz
      and rules.id = any(${sql.param(ruleIds)}::integer[]) and rules.is_enabled
    order by resumes.id, rules.position, rules.id
    on conflict do nothing returning id`,
  );
  return added.map(({ id }) => id);
}

/** Rules with the same delay share a task, in which they take each resume in their order. */
export async function startRules(
  scope: CompanyScope,
  started: RuleRecord[],
  happening: Happening,
): Promise<void> {
  const { companyId } = scope;
  const { chain, isReturn, at } = happening;
  for (const minutes of new Set(started.map(({ body }) => delayInMinutes(body)))) {
    const ruleIds = started
      .filter(({ body }) => delayInMinutes(body) === minutes)
      .map(({ id }) => id);
    const dueAt = minutes > 0 ? new Date(Date.parse(at) + minutes * 60_000) : null;
    for (const resumeIds of inBatches(happening.resumeIds, resumesPerTask)) {
      const runIds = await addRuns(scope, ruleIds, resumeIds, happening);
      if (runIds[0]) await scope.enqueue(runRules, { companyId, runIds, chain, isReturn }, dueAt);
    }
  }
}

export const startOnEntry = subscribe(
  resumesEntered,
  'start-rules-on-entry',
  ({ database }, { companyId, jobId, stepId, cause, ...entry }) =>
    database.asCompany(companyId, async (scope) => {
      const isArrival = cause === 'applied' || cause === 'added';
      const started = (await rulesOf(scope, jobId)).filter(({ body, ...rule }) => {
        if (cause === 'added' && !body.includesAdded) return false;
        if (body.trigger === 'arrives') return isArrival;
        return body.trigger === 'enters' && rule.stepId === stepId;
      });
      await startRules(scope, started, {
        ...entry,
        at: entry.movedAt,
        isReturn: cause === 'returned',
      });
    }),
);

export const startOnScore = subscribe(
  testScored,
  'start-rules-on-score',
  ({ database }, { companyId, sittingId }) =>
    database.asCompany(companyId, async (scope) => {
      const [scored] = await scope.db
        .select({ resume: resumes, testId: sittings.testId, scoredAt: sittings.scoredAt })
        .from(sittings)
        .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
        .where(and(eq(sittings.id, sittingId), isNull(resumes.archivedAt)));
      if (!scored?.scoredAt) return;
      const { resume, testId, scoredAt } = scored;
      const started = (await rulesOf(scope, resume.jobId)).filter(({ body }) => {
        const named = testIdsOf(body);
        return body.trigger === 'scored' && (named.length === 0 || named.includes(testId));
      });
      await startRules(scope, started, {
        resumeIds: [resume.id],
        movedAt: resume.movedAt.toISOString(),
        at: scoredAt.toISOString(),
        chain: [],
        isReturn: false,
      });
    }),
);
