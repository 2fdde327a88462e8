import { styled, TextLink } from '@jazb/ui';
import { AppearanceButtons } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Container } from '../shared';

const Footer = styled('footer', {
  borderBlockStart: '1px solid $border',
  '@media print': { display: 'none' },
});

export function SiteFooter(): ReactElement {
  const { t } = useLingui();
  return (
    <Footer>
      <Container gap={1} css={{ flexDirection: 'row', alignItems: 'center', paddingBlock: '$4' }}>
        <TextLink href="/login" tone="muted" css={{ marginInlineEnd: 'auto' }}>
          {t`For employers`}
        </TextLink>
        <AppearanceButtons />
      </Container>
    </Footer>
  );
}
