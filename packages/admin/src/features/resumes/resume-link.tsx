import { css, styled, Tr } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';

const stretched = css({
  WebkitTouchCallout: 'none',
  '&::after': { content: '""', position: 'absolute', inset: 0, borderRadius: '$md' },
  '&:focus-visible': { outline: 'none' },
  '&:focus-visible::after': { outline: '2px solid $focus', outlineOffset: -1 },
});

/** A table row for the link to cover. Older Safari ignores `position` on a row. */
export const ResumeRowFrame = styled(Tr, { position: 'relative', transform: 'translate(0)' });

interface ResumeLinkProps {
  resumeId: number;
  children: ReactNode;
}

/** Opens the resume panel. It covers the nearest positioned card or row. */
export function ResumeLink({ resumeId, children }: ResumeLinkProps): ReactElement {
  const params = new URLSearchParams(useSearchParams()[0]);
  params.set('resumeId', String(resumeId));
  return (
    <Link
      to={{ search: String(params) }}
      preventScrollReset
      draggable={false}
      className={stretched().className}
    >
      {children}
    </Link>
  );
}
