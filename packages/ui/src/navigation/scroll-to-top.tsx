import { useLingui } from '@lingui/react/macro';
import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../actions/icon-button';
import { scrollToTopAfter } from '../constants';
import { fadeIn } from '../theme/mixins';
import type { CSS } from '../theme/stitches';
import { useScrolledPast } from './use-scrolled-past';

const corner: CSS = {
  position: 'fixed',
  insetBlockEnd: '$5',
  insetInlineEnd: '$5',
  zIndex: '$sticky',
  borderRadius: '$full',
  boxShadow: '$md',
  animation: `${fadeIn} 150ms`,
  // It would cover the bar's main button.
  'html:has([data-action-bar]) &': { display: 'none' },
};

function scrollToTop(): void {
  const isStill = window.matchMedia('(prefers-reduced-motion: reduce)').matches;
  window.scrollTo({ top: 0, behavior: isStill ? 'auto' : 'smooth' });
}

export function ScrollToTop(): ReactElement | null {
  const { t } = useLingui();
  if (!useScrolledPast(scrollToTopAfter)) return null;
  return (
    <IconButton
      variant="secondary"
      label={t`Back to the top`}
      icon={<ArrowUp />}
      css={corner}
      onClick={scrollToTop}
    />
  );
}
