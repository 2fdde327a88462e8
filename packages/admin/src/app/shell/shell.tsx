import { ScrollToTop, styled, useBreakpoint } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { MouseEvent, ReactElement } from 'react';
import { Outlet } from 'react-router';
import { Aside } from './aside';
import { Refusable } from './refusable';
import { TopBar, topBarHeight } from './top-bar';

const Frame = styled('div', {
  minHeight: '100dvh',
  '@media print': {
    '& > :not(main), & [data-action-bar]': { display: 'none' },
  },
  variants: {
    wide: { true: { display: 'flex' }, false: { '--top-bar-height': `${topBarHeight}px` } },
  },
});

const Main = styled('main', { flex: 1, minWidth: 0, '&:focus-visible': { outline: 'none' } });

const SkipLink = styled('a', {
  position: 'fixed',
  zIndex: '$floating',
  insetBlockStart: 8,
  insetInlineStart: 8,
  padding: '$2 $4',
  borderRadius: '$md',
  backgroundColor: '$inverse',
  color: '$onInverse',
  '&:not(:focus)': { transform: 'translateY(-200%)' },
});

/** A change of the address's hash would count as a navigation. */
function focusContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById('content')?.focus();
}

export function Shell(): ReactElement {
  const { t } = useLingui();
  const isWide = useBreakpoint('lg');
  return (
    <Frame wide={isWide}>
      <SkipLink href="#content" onClick={focusContent}>{t`Skip to the content`}</SkipLink>
      {isWide ? <Aside /> : <TopBar />}
      <Main id="content" tabIndex={-1}>
        <Refusable>
          <Outlet />
        </Refusable>
        <ScrollToTop />
      </Main>
    </Frame>
  );
}
