import type { ApplicationForm } from '@jazb/core/application';
import { Box, Grid, Heading, PageLoader, Stack, styled, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { lazyPart } from '../../../shared';

const LivePreview = lazyPart(async () => (await import('./live-preview')).LivePreview);

const Columns = styled(Grid, {
  alignItems: 'start',
  '@md': { gridTemplateColumns: 'minmax(0, 6fr) minmax(0, 5fr)' },
});

const Side = styled(Stack, {
  '@md': { position: 'sticky', insetBlockStart: 'calc(var(--top-bar-height, 0px) + $space$4)' },
});

const Scroller = styled(Box, {
  borderRadius: '$lg',
  '@md': { maxHeight: 'calc(100dvh - var(--top-bar-height, 0px) - 160px)', overflowY: 'auto' },
});

function WatchedForm(): ReactElement {
  const [fields, customFields] = useWatch<ApplicationForm, ['fields', 'customFields']>({
    name: ['fields', 'customFields'],
  });
  const scroller = useRef<HTMLDivElement>(null);
  const shownCount = useRef(customFields.length);

  // A new question comes last, which is out of sight in a long form.
  useEffect(() => {
    const isAdded = customFields.length > shownCount.current;
    shownCount.current = customFields.length;
    if (isAdded) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [customFields.length]);

  return (
    <Scroller ref={scroller}>
      <LivePreview form={{ fields, customFields }} />
    </Scroller>
  );
}

interface WithPreviewProps {
  /** The preview is not fetched while it cannot be seen. */
  isHidden?: boolean;
  children: ReactNode;
}

/** Shows the `fields` and `customFields` of the `Form` around it beside its children. */
export function WithPreview({ isHidden, children }: WithPreviewProps): ReactElement {
  const { t } = useLingui();
  return (
    <Columns>
      <Stack>{children}</Stack>
      <Side as="section" gap={2} aria-label={t`Preview`}>
        <div>
          <Heading>{t`Preview`}</Heading>
          <Text size="sm" tone="muted">{t`What candidates see. Try it: nothing is sent.`}</Text>
        </div>
        <Suspense fallback={<PageLoader />}>{!isHidden && <WatchedForm />}</Suspense>
      </Side>
    </Columns>
  );
}
