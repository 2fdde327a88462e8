import type { ReactElement } from 'react';
import { type CSS, keyframes, styled } from '../theme/stitches';

const pulse = keyframes({ '50%': { opacity: 0.5 } });

const Block = styled('span', {
  display: 'block',
  maxWidth: '100%',
  borderRadius: 6,
  backgroundColor: '$muted',
  animation: `${pulse} 1.6s ease-in-out infinite`,
  variants: { circle: { true: { flex: 'none', borderRadius: '$full' } } },
});

export interface SkeletonProps {
  width?: number | string;
  height?: number | string;
  circle?: boolean;
  css?: CSS;
}

export function Skeleton({ height = 16, width, circle, css }: SkeletonProps): ReactElement {
  const style = { height, width: width ?? (circle ? height : '100%') };
  return <Block aria-hidden circle={circle} css={css} style={style} />;
}
