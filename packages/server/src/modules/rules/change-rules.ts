import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/rules';
import { needsStep } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, found } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { findOwned } from '../company/owned-records';
import { markBoardChanged } from '../jobs/board-version';
import { jobSteps } from '../jobs/tables';
import { rulesOf } from './job-rules';
import { bodyOf } from './rule-body';
import { placeOf, requireReviewer } from './rule-place';
import { type RuleDraft, type RuleRecord, ruleRuns, rules } from './tables';
import { vetRule } from './vet-rule';

const maxRules = 50;

type RuleInput = Omit<ParsedInputOf<typeof api.updateRule>, 'id'>;

async function draftOf(scope: MemberScope, input: RuleInput): Promise<RuleDraft> {
  if (input.stepId) await findOwned(scope, jobSteps, input.stepId);
  const stepId = needsStep(input.trigger) ? input.stepId : null;
  return { name: input.name, stepId, body: bodyOf(input), authorId: scope.member.id };
}

/** Under its job's lock, so that no run sees half of a change. */
async function findRuleToChange(scope: MemberScope, id: number): Promise<RuleRecord> {
  const { jobId } = await findOwned(scope, rules, id);
  await requireReviewer(scope, jobId);
  await markBoardChanged(scope, jobId);
  return findOwned(scope, rules, id);
}

async function dropWaiting({ db }: CompanyScope, ruleId: number): Promise<void> {
  await db
    .update(ruleRuns)
    .set({ status: 'dropped' })
    .where(and(eq(ruleRuns.ruleId, ruleId), eq(ruleRuns.status, 'waiting')));
}

/** Adds a rule, or replaces `before`. The job's access and lock are the caller's task. */
export async function saveRule(
  scope: MemberScope,
  draft: RuleDraft & { jobId: number; templateId?: number },
  before?: RuleRecord,
): Promise<{ id: number }> {
  const { db } = scope;
  await vetRule(scope, draft, await placeOf(scope, draft.jobId));
  if (!before && (await db.$count(rules, eq(rules.jobId, draft.jobId))) >= maxRules) {
    throw conflict(msg`A job may have at most 50 rules`);
  }
  await audit(scope, 'ruleSaved', { name: draft.name });
  if (!before) return one(db.insert(rules).values(draft).returning());

  if (before.stepId !== draft.stepId || before.body.trigger !== draft.body.trigger) {
    await dropWaiting(scope, before.id);
  }
  return one(db.update(rules).set(draft).where(eq(rules.id, before.id)).returning());
}

export async function createRule(
  scope: MemberScope,
  { jobId, ...input }: ParsedInputOf<typeof api.createRule>,
): Promise<{ id: number }> {
  await requireReviewer(scope, jobId);
  await markBoardChanged(scope, jobId);
  return saveRule(scope, { ...(await draftOf(scope, input)), jobId });
}

export async function updateRule(
  scope: MemberScope,
  { id, ...input }: ParsedInputOf<typeof api.updateRule>,
): Promise<void> {
  const before = await findRuleToChange(scope, id);
  await saveRule(scope, { ...(await draftOf(scope, input)), jobId: before.jobId }, before);
}

export async function setRuleStatus(
  scope: MemberScope,
  { id, isEnabled }: ParsedInputOf<typeof api.setRuleStatus>,
): Promise<void> {
  const rule = await findRuleToChange(scope, id);
  if (rule.isEnabled === isEnabled) return;
  const { name, stepId, body, jobId } = rule;
  // Whoever switches a rule on answers for it, as if they had written it.
  if (isEnabled)
    await saveRule(scope, { name, stepId, body, jobId, authorId: scope.member.id }, rule);
  else await dropWaiting(scope, id);
  await scope.db.update(rules).set({ isEnabled }).where(eq(rules.id, id));
}

export async function reorderRules(
  scope: MemberScope,
  { jobId, ruleIds }: ParsedInputOf<typeof api.reorderRules>,
): Promise<void> {
  await requireReviewer(scope, jobId);
  await markBoardChanged(scope, jobId);
  const all = await rulesOf(scope, jobId);
  const moved = [...new Set(ruleIds)].map((id) => found(all.find((rule) => rule.id === id)));
  for (const [position, rule] of all.entries()) {
    const { id } = ruleIds.includes(rule.id) ? found(moved.shift()) : rule;
    await scope.db.update(rules).set({ position }).where(eq(rules.id, id));
  }
}

export async function deleteRule(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { name } = await findRuleToChange(scope, id);
  await scope.db.delete(rules).where(eq(rules.id, id));
  await audit(scope, 'deleted', { kind: 'rule', name });
}
