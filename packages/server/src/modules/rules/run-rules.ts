import { setImmediate } from 'node:timers/promises';
import type { RuleProblem } from '@jazb/core/contract/rule-shapes';
import type { RuleFault } from '@jazb/core/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { ActingScope } from '../../platform/http/caller';
import type { Logger } from '../../platform/logger';
import type { Task } from '../../platform/queue/task';
import { markBoardChanged } from '../jobs/board-version';
import { recordHistory } from '../resumes/history';
import { resumes } from '../resumes/tables';
import { actionsOf, type ChosenAction } from './actions';
import type { Turn } from './actions/action';
import { audienceCondition, fitsForm } from './audience';
import { placeOf } from './rule-place';
import { type RuleRecord, type RunRecord, ruleRuns, rules } from './tables';

/** Ends a loop that passes through another system, which no chain can see. */
const maxRepeats = 10;

export interface Origin {
  /** The rules whose moves led here, since the last thing that a person did. */
  chain: number[];
  /** It came back from the archive, where the same rule must not send it again. */
  isReturn: boolean;
}

/** An action that throws is undone alone, and is not tried again. */
async function attempt(
  scope: ActingScope,
  { kind, action, config }: ChosenAction,
  turn: Turn,
  log: Logger,
): Promise<RuleFault | null> {
  await scope.db.execute(sql`savepoint rule_action`);
  try {
    const fault = await action.faultOf(scope, config, turn);
    if (fault && fault !== 'partlyDeleted') return fault;
    return (await action.perform(scope, config, turn)) ?? fault;
  } catch (err) {
    await scope.db.execute(sql`rollback to savepoint rule_action`);
    log.error({ err, ruleId: turn.rule.id, action: kind }, 'rule action failed');
    return 'failed';
  }
}

/** Returns whether the rule acted. */
async function takeTurn(
  companyScope: CompanyScope,
  { run, rule }: { run: RunRecord; rule: RuleRecord },
  { chain, isReturn }: Origin,
  log: Logger,
): Promise<boolean> {
  const { db } = companyScope;
  const { body, authorId } = rule;
  const hasStayed = and(eq(resumes.id, run.resumeId), eq(resumes.movedAt, run.movedAt));
  const [resume] = await db
    .select()
    .from(resumes)
    .where(and(hasStayed, audienceCondition(body, { id: authorId })));
  if (!resume || !rule.isEnabled) return false;

  const scope = { ...companyScope, rule: { name: rule.name, chain: [...chain, rule.id] } };
  const note = (problem: RuleProblem): Promise<void> =>
    recordHistory(scope, [resume.id], 'ruleSkipped', { problem });
  const job = await placeOf(scope, rule.jobId);
  const step = job.steps.find(({ id }) => id === resume.stepId);
  const isLoop = chain.includes(rule.id);
  if (!step || isLoop || !fitsForm(body, job.customFields)) {
    await note({ action: null, fault: isLoop ? 'loop' : step ? 'noQuestion' : 'noStep' });
    return false;
  }
  const earlier = await db.$count(
    ruleRuns,
    and(
      eq(ruleRuns.resumeId, resume.id),
      eq(ruleRuns.ruleId, rule.id),
      eq(ruleRuns.status, 'done'),
    ),
  );
  if (earlier >= (body.repeats && !isReturn ? maxRepeats : 1)) return false;

  const turn = { job, step, authorId, rule, resume, occasion: `rule-run:${run.id}` };
  for (const chosen of actionsOf(body.actions)) {
    const fault = await attempt(scope, chosen, turn, log);
    if (fault) await note({ action: chosen.kind, fault });
  }
  return true;
}

async function settleRun(
  scope: CompanyScope,
  id: number,
  origin: Origin,
  log: Logger,
): Promise<void> {
  const findWaiting = async (): Promise<{ run: RunRecord; rule: RuleRecord } | undefined> => {
    const [row] = await scope.db
      .select({ run: ruleRuns, rule: rules })
      .from(ruleRuns)
      .innerJoin(rules, eq(rules.id, ruleRuns.ruleId))
      .where(and(eq(ruleRuns.id, id), eq(ruleRuns.status, 'waiting')));
    return row;
  };
  const seen = await findWaiting();
  if (!seen) return;
  await markBoardChanged(scope, seen.rule.jobId);
  // Read again: a twin of this task may have settled it while we waited for the lock.
  const waiting = await findWaiting();
  if (!waiting) return;
  const status = (await takeTurn(scope, waiting, origin, log)) ? 'done' : 'dropped';
  await scope.db.update(ruleRuns).set({ status }).where(eq(ruleRuns.id, id));
}

/** A run is settled in the transaction that acts, so it acts once however often this runs. */
export const runRules: Task<Origin & { companyId: number; runIds: number[] }> = {
  name: 'run-rules',
  lane: 'rules',
  async run({ database, log }, { companyId, runIds, ...origin }) {
    for (const id of runIds) {
      await database.asCompany(companyId, (scope) => settleRun(scope, id, origin, log));
      // PGlite never yields by itself, and requests must be served meanwhile.
      await setImmediate();
    }
  },
};
