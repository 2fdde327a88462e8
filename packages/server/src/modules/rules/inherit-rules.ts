// The rules that a new job starts with: the company's templates, or those of the job it copies.
import type { StepKind } from '@jazb/core/domain';
import { can, type MemberScope } from '../../platform/http/caller';
import { listEntries } from '../catalogues/entries';
import { stepsOf } from '../jobs/job-steps';
import type { JobStep } from '../jobs/tables';
import { actionsOf } from './actions';
import { rulesOf } from './job-rules';
import { type RuleBody, type RuleDraft, rules, ruleTemplates, type TemplateRecord } from './tables';

function movingTo(body: RuleBody, stepId: number | undefined): RuleBody {
  return stepId ? { ...body, actions: { ...body.actions, move: { stepId } } } : body;
}

/** Null where the job lacks a kind of step that the template names. */
export function ruleFromTemplate(
  { id: templateId, name, stepKind, body, authorId }: TemplateRecord,
  steps: JobStep[],
): (RuleDraft & { templateId: number }) | null {
  const idOf = (wanted?: StepKind | null): number | undefined =>
    steps.find(({ kind }) => kind === wanted)?.id;
  const [stepId = null, targetId] = [idOf(stepKind), idOf(body.actions.move?.stepKind)];
  if ((stepKind && !stepId) || (body.actions.move && !targetId)) return null;
  return { templateId, name, stepId, authorId, body: movingTo(body, targetId) };
}

export async function addStandingRules(scope: MemberScope, jobId: number): Promise<void> {
  const steps = await stepsOf(scope, jobId);
  for (const template of await listEntries(scope, ruleTemplates)) {
    const draft = template.isForNewJobs && ruleFromTemplate(template, steps);
    if (draft) await scope.db.insert(rules).values({ ...draft, jobId });
  }
}

/** A rule that the member could not have written is copied switched off. */
export async function copyRules(scope: MemberScope, fromId: number, jobId: number): Promise<void> {
  const { db, member } = scope;
  const [before, after] = [await stepsOf(scope, fromId), await stepsOf(scope, jobId)];
  // Without the right to edit steps, the copy has the default ones, where a kind is the best match.
  const twinOf = (stepId?: number | null): JobStep | undefined => {
    const step = before.find(({ id }) => id === stepId);
    const alike = after.filter(({ kind }) => kind === step?.kind);
    return alike.find(({ position }) => position === step?.position) ?? alike[0];
  };

  for (const { id: _id, body, stepId, ...rule } of await rulesOf(scope, fromId)) {
    const needed = actionsOf(body.actions).flatMap(
      ({ action, config }) => action.rights?.(config) ?? [],
    );
    const isAllowed = can(member, 'rules.manage') && needed.every((right) => can(member, right));
    await db.insert(rules).values({
      ...rule,
      jobId,
      stepId: twinOf(stepId)?.id ?? stepId,
      body: movingTo(body, twinOf(body.actions.move?.stepId)?.id),
      isEnabled: rule.isEnabled && isAllowed,
      authorId: member.id,
    });
  }
}
