import type { ParsedInputOf } from '@jazb/core/contract/operation';
import type { createTest } from '@jazb/core/contract/tests';
import { firstCustomTestId, itemOf } from '@jazb/core/domain';
import { mount } from '@jazb/test-widget';
import { Box, Dialog, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { type ReactElement, useCallback } from 'react';
import { $shownTheme, useProfile } from '../../../shared';

export interface PreviewDialogProps {
  test: ParsedInputOf<typeof createTest>;
  onClose: () => void;
}

/** The candidate's own widget, given the test as it stands in the editor. */
export function PreviewDialog({ test, onClose }: PreviewDialogProps): ReactElement {
  const { t } = useLingui();
  const [locale, theme] = [useLocale(), useStore($shownTheme)];
  const companyName = useProfile().company.name;
  const stage = useCallback(
    (element: HTMLDivElement) => {
      const { name: title, minutes, description, questions } = test;
      const about = {
        title,
        minutes,
        companyName,
        instructions: description ?? '',
        itemCount: questions.length,
      };
      const preview = {
        test: { ...about, id: firstCustomTestId, kind: 'custom', isTimed: true },
        items: questions.map(itemOf),
      };
      return mount(element, { preview, locale, theme });
    },
    [test, companyName, locale, theme],
  );
  return (
    <Dialog open size="lg" title={t`Preview as a candidate`} onClose={onClose}>
      {/* The focus trap cannot see into the widget, so Tab needs a stop in front of it. */}
      <Box ref={stage} role="group" aria-label={test.name} tabIndex={0} />
    </Dialog>
  );
}
