import type { DelayUnit, RuleTrigger } from '@jazb/core/domain';
import { Text } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactElement } from 'react';
import type { RuleDraft } from '../rule-draft';
import type { RuleChoices } from '../use-rule-choices';
import { useActionWords } from './use-action-words';
import { useConditionWords } from './use-condition-words';
import { partsOf, usePhrases, value } from './use-phrases';

function useSentence(rule: RuleDraft, choices: RuleChoices): string {
  const { t } = useLingui();
  const { allOf, nameIn } = usePhrases();
  const conditionWords = useConditionWords(rule.conditions, choices);
  const exceptionWords = useConditionWords(rule.exceptions, choices);
  const [conditions, exceptions] = [allOf(conditionWords), allOf(exceptionWords)];
  const actions = allOf(useActionWords(rule.actions, choices));

  const step = nameIn(choices.steps, rule[choices.stepKey]);
  const openings: Record<RuleTrigger, string> = {
    arrives: rule.includesAdded
      ? t`When a resume arrives or is added`
      : t`When an application arrives`,
    enters: rule.repeats ? t`Each time a resume enters ${step}` : t`When a resume enters ${step}`,
    scored: t`When a test gets its score`,
  };
  const count = rule.delay ?? 0;
  const lengths: Record<DelayUnit, string> = {
    minutes: t`${plural(count, { one: '# minute', other: '# minutes' })}`,
    hours: t`${plural(count, { one: '# hour', other: '# hours' })}`,
    days: t`${plural(count, { one: '# day', other: '# days' })}`,
  };
  const [event, time] = [openings[rule.trigger], value(lengths[rule.delayUnit ?? 'minutes'])];

  const when = count > 0 ? t`${event} and stays in its step for ${time}` : event;
  const deed = conditionWords[0] ? t`if ${conditions}, ${actions}` : actions;
  return exceptionWords[0] ? t`${when}, ${deed}, unless ${exceptions}.` : t`${when}, ${deed}.`;
}

interface RuleSentenceProps extends Pick<ComponentProps<typeof Text>, 'size'> {
  rule: RuleDraft;
  choices: RuleChoices;
}

export function RuleSentence({ rule, choices, size }: RuleSentenceProps): ReactElement {
  return (
    <Text as="p" tone="muted" size={size} css={{ lineHeight: 1.9 }}>
      {partsOf(useSentence(rule, choices)).map((part, place) =>
        place % 2 === 0 ? (
          part
        ) : (
          <Text key={place} as="bdi" tone="default" weight="medium">
            {part}
          </Text>
        ),
      )}
    </Text>
  );
}
