import type { CustomField } from '@jazb/core/application';
import { listChecklists } from '@jazb/core/contract/checklists';
import { listColleagues } from '@jazb/core/contract/members';
import { listMessagePatterns } from '@jazb/core/contract/message-patterns';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import type { RuledJob } from '@jazb/core/contract/rules';
import { listTags } from '@jazb/core/contract/tags';
import { listTests } from '@jazb/core/contract/tests';
import { stepKinds, translateOptions } from '@jazb/core/domain';
import type { Option, OptionId } from '@jazb/ui';
import { useLingui } from '@lingui/react';
import { useOperation, useProfile } from '../../shared';
import { optionOf } from '../../shared/catalogue';

/** Undefined while it loads. */
export type Choices<Id extends OptionId = number> = Option<Id>[] | undefined;

export interface RuleChoices
  extends Record<'tags' | 'members' | 'checklists' | 'patterns' | 'reasons' | 'tests', Choices> {
  /** A job's steps or, for a template, the kinds of step. */
  steps: Option<OptionId>[];
  stepKey: 'stepId' | 'stepKind';
  questions: CustomField[];
}

/** All that a rule can name. Without a job, all that a template can. */
export function useRuleChoices(job: RuledJob | undefined): RuleChoices {
  const { i18n } = useLingui();
  const { companyId } = useProfile().user;
  return {
    tags: useOperation(listTags, {}).data?.data.map(optionOf),
    members: useOperation(listColleagues, {}).data?.data.map(optionOf),
    checklists: useOperation(listChecklists, {}).data?.data.map(optionOf),
    patterns: useOperation(listMessagePatterns, {}).data?.data.map(optionOf),
    reasons: useOperation(listRejectReasons, { companyId }).data?.data.map(optionOf),
    tests: useOperation(listTests, {}).data?.data.map(optionOf),
    steps: job?.steps.map(optionOf) ?? translateOptions(stepKinds, i18n),
    stepKey: job ? 'stepId' : 'stepKind',
    questions: job?.customFields ?? [],
  };
}
