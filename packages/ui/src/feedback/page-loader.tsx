import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { VisuallyHidden } from '../text/text';
import { fadeIn } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { Spinner } from './spinner';

const Root = styled('div', {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  minHeight: 240,
  color: '$accentText',
  // The delay keeps a quick load from flashing.
  animation: `${fadeIn} 200ms 150ms backwards`,
  variants: { fullScreen: { true: { minHeight: '100vh' } } },
});

export function PageLoader({ fullScreen }: { fullScreen?: boolean }): ReactElement {
  const { t } = useLingui();
  return (
    <Root role="status" fullScreen={fullScreen}>
      <Spinner size={28} />
      <VisuallyHidden>{t`Loading…`}</VisuallyHidden>
    </Root>
  );
}
