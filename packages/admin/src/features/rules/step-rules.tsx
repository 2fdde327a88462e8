import { listRules, type Rule, reorderRules } from '@jazb/core/contract/rules';
import { Box, Card, SortableList, Stack, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, startTransition, useOptimistic } from 'react';
import { call, revalidate } from '../../shared';
import { JobRule } from './job-rule';
import type { RuleChoices } from './use-rule-choices';

interface StepRulesProps {
  rules: Rule[];
  jobId: number;
  choices: RuleChoices;
}

/** One step's rules, which run in the order that they are dragged into. */
export function StepRules({ rules, ...job }: StepRulesProps): ReactNode {
  const { t } = useLingui();
  const [shown, show] = useOptimistic(rules);

  function reorder(ordered: Rule[]): void {
    startTransition(async () => {
      show(ordered);
      const input = { jobId: job.jobId, ruleIds: ordered.map(({ id }) => id) };
      await call(reorderRules, input, { quiet: true }).catch(({ message }: Error) =>
        toast.error(message),
      );
      await revalidate(listRules);
    });
  }

  const [first, second] = shown;
  if (!first) return null;
  if (!second) {
    return (
      <Stack as="ul">
        <Card as="li" padding="sm">
          <JobRule rule={first} {...job} />
        </Card>
      </Stack>
    );
  }
  return (
    <SortableList
      aria-label={t`Step rules`}
      value={shown.map((rule) => ({ ...rule, key: String(rule.id) }))}
      onChange={reorder}
      nameOf={({ name }) => name}
      renderItem={(rule) => (
        <Box css={{ paddingBlock: '$1' }}>
          <JobRule rule={rule} {...job} />
        </Box>
      )}
    />
  );
}
