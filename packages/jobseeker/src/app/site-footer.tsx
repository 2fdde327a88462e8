import { Row, styled, TextLink } from '@jazb/ui';
import { AppearanceButtons } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

const Footer = styled('footer', {
  borderBlockStart: '1px solid $border',
  '@media print': { display: 'none' },
});

export function SiteFooter(): ReactElement {
  const { t } = useLingui();
  return (
    <Footer>
      <Row
        gap={1}
        css={{
          maxWidth: 1240,
          marginInline: 'auto',
          padding: '$4',
          '@md': { paddingInline: '$8' },
        }}
      >
        <TextLink href="/login" tone="muted" css={{ marginInlineEnd: 'auto' }}>
          {t`For employers`}
        </TextLink>
        <AppearanceButtons />
      </Row>
    </Footer>
  );
}
