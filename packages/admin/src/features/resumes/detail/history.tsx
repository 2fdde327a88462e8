import type { Resume } from '@jazb/core/contract/resumes';
import { optionText, resumeSources, ruleFaults } from '@jazb/core/domain';
import { Text, Timeline, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useListFormat } from '../../../shared';
import { useHistoryHeading } from './use-history-heading';

export function History({ resume }: { resume: Resume }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const headingOf = useHistoryHeading();
  const source = [optionText(resumeSources, resume.source, i18n), resume.sourceName]
    .filter(Boolean)
    .join(': ');
  const byRule = (ruleName: string): string => t`The rule “${ruleName}”`;

  return (
    <Timeline
      items={resume.history.map((entry) => ({
        id: entry.id,
        ...headingOf(entry),
        description: (
          <>
            {entry.reasonNames && <div>{listOf(entry.reasonNames)}</div>}
            {entry.problem && (
              <Text as="div" tone="warning">
                {optionText(ruleFaults, entry.problem.fault, i18n)}
              </Text>
            )}
            {entry.description && (
              <Text multiline tone="default">
                {entry.description}
              </Text>
            )}
            <Text size="xs" tone="faint">
              {listOf(
                [
                  entry.type === 'received' ? source : null,
                  entry.ruleName ? byRule(entry.ruleName) : entry.actorName,
                  format.dateTime(entry.at),
                ].filter((part) => part !== null),
              )}
            </Text>
          </>
        ),
      }))}
    />
  );
}
