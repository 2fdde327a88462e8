import { deleteRule, listRules, type Rule, setRuleStatus } from '@jazb/core/contract/rules';
import { Badge, Row, Switch, Text, toast, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, startTransition, useOptimistic } from 'react';
import { call, revalidate } from '../../shared';
import { RuleSummary } from './rule-summary';
import type { RuleChoices } from './use-rule-choices';

interface JobRuleProps {
  rule: Rule;
  jobId: number;
  choices: RuleChoices;
}

export function JobRule({ rule, jobId, choices }: JobRuleProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { id, name, runCount, authorName } = rule;
  const [isEnabled, showEnabled] = useOptimistic(rule.isEnabled);
  const waiting = format.number(rule.waitingCount);

  function toggle(value: boolean): void {
    startTransition(async () => {
      showEnabled(value);
      await call(setRuleStatus, { id, isEnabled: value }, { quiet: true }).catch(
        ({ message }: Error) => toast.error(message),
      );
      await revalidate(listRules);
    });
  }

  return (
    <RuleSummary
      rule={rule}
      choices={choices}
      editPath={`/jobs/rules/edit?jobId=${jobId}&ruleId=${id}`}
      badge={
        isEnabled ? (
          rule.waitingCount > 0 && <Badge tone="info">{t`${waiting} waiting`}</Badge>
        ) : (
          <Badge>{t`Switched off`}</Badge>
        )
      }
      control={
        <Row css={{ height: '$controlSm', marginInlineEnd: '$1' }}>
          <Switch aria-label={t`“${name}” is on`} value={isEnabled} onChange={toggle} />
        </Row>
      }
      deleteNote={t`Resumes that wait on its delay are let go. What it has done stays.`}
      onDelete={async () => {
        await call(deleteRule, { id }, { quiet: true });
        await revalidate(listRules);
      }}
    >
      <Text size="xs" tone="faint">
        {runCount > 0
          ? t`Saved by ${authorName}. It has run ${plural(runCount, { one: '# time', other: '# times' })}.`
          : t`Saved by ${authorName}. It has not run yet.`}
      </Text>
    </RuleSummary>
  );
}
