import type { RuleProblem } from '@jazb/core/contract/rule-shapes';
import { optionText, ruleActionKinds, ruleFaults } from '@jazb/core/domain';
import { Callout, DeleteDialog, Inline, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ActionButton } from '../../shared/catalogue';
import type { RuleDraft } from './rule-draft';
import { RuleSentence } from './sentence/rule-sentence';
import type { RuleChoices } from './use-rule-choices';

interface RuleSummaryProps {
  rule: RuleDraft & { problems: RuleProblem[] };
  choices: RuleChoices;
  editPath: string;
  deleteNote: string;
  onDelete: () => Promise<void>;
  /** Beside the name. */
  badge?: ReactNode;
  /** Before edit and delete. */
  control?: ReactNode;
  /** Under the sentence. */
  children: ReactNode;
}

/** A rule or a template in a list. */
export function RuleSummary({ rule, choices, children, ...props }: RuleSummaryProps): ReactElement {
  const { t, i18n } = useLingui();
  const [isDeleting, setDeleting] = useState(false);
  const { name, problems } = rule;

  function wordsOf(problem: RuleProblem): string {
    const action = optionText(ruleActionKinds, problem.action, i18n) ?? t`The rule cannot run`;
    return `${action}: ${optionText(ruleFaults, problem.fault, i18n)}`;
  }

  return (
    <>
      <Stack gap={1}>
        <Row gap={1} align="start">
          <Inline grow css={{ minHeight: '$controlSm' }}>
            <Text weight="bold">
              <bdi>{name}</bdi>
            </Text>
            {props.badge}
          </Inline>
          {props.control}
          <ActionButton label={t`Edit ${name}`} icon={<Pencil />} to={props.editPath} />
          <ActionButton
            label={t`Delete ${name}`}
            icon={<Trash2 />}
            onClick={() => setDeleting(true)}
          />
        </Row>
        <RuleSentence rule={rule} choices={choices} />
        {problems.length > 0 && (
          <Callout tone="warning">
            {problems.map(wordsOf).map((words) => (
              <div key={words}>{words}</div>
            ))}
          </Callout>
        )}
        {children}
      </Stack>
      <DeleteDialog
        open={isDeleting}
        name={name}
        description={props.deleteNote}
        onConfirm={props.onDelete}
        onClose={() => setDeleting(false)}
      />
    </>
  );
}
