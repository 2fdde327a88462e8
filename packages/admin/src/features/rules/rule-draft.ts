import type { RuleActions, RuleOutline } from '@jazb/core/contract/rule-shapes';
import type { RuleActionKind, StepKind } from '@jazb/core/domain';

type Unfinished<Config> = { [Key in keyof Config]: Config[Key] | null };

export type ActionDraft<Kind extends RuleActionKind> = Unfinished<NonNullable<RuleActions[Kind]>>;
export type ActionDrafts = { [Kind in RuleActionKind]?: ActionDraft<Kind> | null };

/** A job's rule names a step by its id, and a template by its kind. */
export interface StepChoice {
  stepId?: number | null;
  stepKind?: StepKind | null;
}

/** A rule or a template, saved or half written. */
export interface RuleDraft extends Omit<RuleOutline, 'actions'>, StepChoice {
  actions: ActionDrafts;
  isForNewJobs?: boolean;
}

export const blankRule: RuleDraft = {
  name: '',
  trigger: 'arrives',
  stepId: null,
  stepKind: null,
  includesAdded: false,
  repeats: false,
  isForNewJobs: false,
  delay: null,
  delayUnit: 'days',
  conditions: {},
  exceptions: {},
  actions: {},
};
