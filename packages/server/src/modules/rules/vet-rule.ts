// Whether a rule can work, and whether a member may make it.
import { rightWording } from '@jazb/core/access';
import type { RuleProblem } from '@jazb/core/contract/rule-shapes';
import { type RuleFault, ruleFaults } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { can, type MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { actionsOf } from './actions';
import { fitsForm, requireOwnRecords, weighsPersonality } from './audience';
import { homeStepOf, type RulePlace } from './rule-place';
import type { RuleBody, RuleDraft } from './tables';

type Vetted = Omit<RuleDraft, 'name'>;

/** Without a job, those of a template. */
export async function problemsOf(
  scope: CompanyScope,
  { body, stepId, authorId }: Vetted,
  job?: RulePlace,
): Promise<RuleProblem[]> {
  const problems: RuleProblem[] = [];
  const step = job && homeStepOf(job.steps, stepId);
  if (job && !step) problems.push({ action: null, fault: 'noStep' });
  if (job && !fitsForm(body, job.customFields))
    problems.push({ action: null, fault: 'noQuestion' });
  if (weighsPersonality(body)) problems.push({ action: null, fault: 'personality' });
  for (const { kind, action, config } of actionsOf(body.actions)) {
    const fault = await action.faultOf(scope, config, job && step && { job, step, authorId });
    if (fault) problems.push({ action: kind, fault });
  }
  return problems;
}

/** Nobody does through a rule what they may not do by hand. */
export function requireRightsFor({ member, i18n }: MemberScope, { actions }: RuleBody): void {
  for (const { kind, action, config } of actionsOf(actions)) {
    const lacking = action.rights?.(config).find((each) => !can(member, each));
    if (!lacking) continue;
    const right = i18n._(rightWording[lacking].title);
    throw invalid({ [`actions.${kind}`]: msg`This action takes the right “${right}”` }, 403);
  }
}

/** Another company's record is as good as deleted. */
const statusOf: Partial<Record<RuleFault, number>> = {
  deleted: 404,
  partlyDeleted: 404,
  noStep: 404,
  approversOnly: 403,
};

/** Refuses a rule or a template that would not work as it reads. */
export async function vetRule(scope: MemberScope, rule: Vetted, job?: RulePlace): Promise<void> {
  const { actions } = rule.body;
  requireRightsFor(scope, rule.body);
  await requireOwnRecords(scope, rule.body);
  for (const { action, config } of actionsOf(actions)) await action.prepare?.(scope, config);

  const [problem] = await problemsOf(scope, rule, job);
  if (problem) {
    const { action, fault } = problem;
    const ownField = fault === 'noStep' ? 'stepId' : 'conditions';
    const reason = ruleFaults.find(({ id }) => id === fault)?.text ?? msg`This value is not valid`;
    throw invalid({ [action ? `actions.${action}` : ownField]: reason }, statusOf[fault]);
  }
  if (actions.move && actions.reject) {
    throw invalid({ 'actions.reject': msg`A rule either moves a resume or rejects it` });
  }
}
