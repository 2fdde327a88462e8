import type { BulkResult } from '@jazb/core/contract/bulk';
import { Badge, Button, Dialog, Row, Stack, Text, toast, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useListFormat } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';
import { useCountWords } from './use-count-words';

/** `describe` says what was done, given the count in words. */
export type Report = (
  result: BulkResult,
  describe: (resumes: string) => string,
  whenNone?: string,
) => void;

interface Outcome {
  done: string;
  skipped: BulkResult['skipped'];
}

function SkippedDialog({
  done,
  skipped,
  onClose,
}: Outcome & { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const countWords = useCountWords();
  const listOf = useListFormat();
  const left = countWords(skipped.reduce((sum, { count }) => sum + count, 0));
  return (
    <Dialog
      open
      onClose={onClose}
      title={t`Skipped ${left}`}
      description={done}
      footer={<Button variant="primary" onClick={onClose}>{t`OK`}</Button>}
    >
      <Stack as="ul" gap={3}>
        {skipped.map(({ reason, text, count, resumes }) => {
          const named = listOf(resumes.map(({ name }) => name));
          const more = format.number(count - resumes.length);
          return (
            <li key={reason}>
              <Row align="baseline">
                <Badge tone="warning">{format.number(count)}</Badge>
                <Text weight="medium">{text}</Text>
              </Row>
              {named && (
                <Text as="p" size="sm" tone="muted">
                  {count > resumes.length ? t`${named} and ${more} more` : named}
                </Text>
              )}
            </li>
          );
        })}
      </Stack>
    </Dialog>
  );
}

/** Shows the result of a bulk action: a toast, or a dialog when something was skipped. */
export function useBulkReport(): { report: Report; dialog: ReactNode } {
  const { t } = useLingui();
  const countWords = useCountWords();
  const [outcome, setOutcome] = useState<Outcome>();
  return {
    report({ doneCount, skipped }, describe, whenNone = t`No resume was changed`) {
      void revalidateResumes();
      const done = doneCount > 0 ? describe(countWords(doneCount)) : whenNone;
      if (skipped.length > 0) setOutcome({ done, skipped });
      else toast.success(done);
    },
    dialog: outcome && <SkippedDialog {...outcome} onClose={() => setOutcome(undefined)} />,
  };
}
