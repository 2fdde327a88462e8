import type { HistoryEntry } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { optionText, resumeSources } from '@jazb/core/domain';
import { ArrowForward, Text, Timeline, type TimelineItem, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveRestore, ArchiveX, Inbox, Repeat2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListFormat } from '../resume-summary';

export function History({ resume }: { resume: Resume }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const source = [optionText(resumeSources, resume.source, i18n), resume.linkName]
    .filter(Boolean)
    .join(': ');

  function headingOf(entry: HistoryEntry): Pick<TimelineItem, 'title' | 'icon'> {
    const { fromStepName: from, toStepName: to } = entry;
    const step = from;
    switch (entry.type) {
      case 'received':
        return { icon: <Inbox />, title: t`Application received` };
      case 'resubmitted':
        return { icon: <Repeat2 />, title: t`Sent again with this mobile number` };
      case 'moved':
        return { icon: <ArrowForward />, title: t`Moved from “${from}” to “${to}”` };
      case 'rejected':
        return { icon: <ArchiveX />, title: t`Rejected at “${step}”` };
      case 'restored':
        return { icon: <ArchiveRestore />, title: t`Returned to the cycle at “${to}”` };
    }
  }

  return (
    <Timeline
      items={resume.history.map((entry) => ({
        id: entry.id,
        ...headingOf(entry),
        description: (
          <>
            {entry.reasonNames && <div>{listOf(entry.reasonNames)}</div>}
            {entry.description && (
              <Text multiline tone="default">
                {entry.description}
              </Text>
            )}
            <Text size="xs" tone="faint">
              {listOf(
                [
                  entry.type === 'received' ? source : entry.actorName,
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
