import { Heading, Stack, styled, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { BoardSketch } from './board-sketch';

const Panel = styled('aside', {
  position: 'sticky',
  insetBlockStart: 12,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$10',
  height: 'calc(100dvh - 24px)',
  margin: '$3',
  padding: '$12',
  overflow: 'hidden',
  borderRadius: 20,
  backgroundColor: '$accentHover',
  backgroundImage: `radial-gradient(rgb(255 255 255 / 0.09) 1px, transparent 1.5px),
    linear-gradient(160deg, transparent, rgb(0 0 0 / 0.5))`,
  backgroundSize: '24px 24px, auto',
  color: '$onSolid',
  '@belowLg': { display: 'none' },
});

export function Showcase(): ReactElement {
  const { t } = useLingui();
  return (
    <Panel>
      <BoardSketch />
      <Stack gap={2} css={{ maxWidth: 460, textAlign: 'center' }}>
        <Heading size="xxl">{t`From job ad to hire, in one place`}</Heading>
        <Text size="lg" css={{ opacity: 0.85 }}>
          {t`Show your jobs on your own site, receive resumes, and move each candidate forward step by step.`}
        </Text>
      </Stack>
    </Panel>
  );
}
