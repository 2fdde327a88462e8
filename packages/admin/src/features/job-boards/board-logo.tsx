import type { JobBoard } from '@jazb/core/contract/job-boards';
import { Avatar, softTones, styled } from '@jazb/ui';
import type { ReactElement } from 'react';

const Monogram = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  borderRadius: '22%',
  fontWeight: '$bold',
  lineHeight: 1,
  userSelect: 'none',
  variants: {
    tone: softTones,
    size: { md: { width: 32, height: 32 }, lg: { width: 48, height: 48, fontSize: '$xl' } },
  },
});

// By id, because two boards may start with the same letter.
const tones = ['warning', 'accent', 'success', 'info'] as const;

export function BoardLogo({
  board,
  size = 'md',
}: {
  board: JobBoard;
  size?: 'md' | 'lg';
}): ReactElement {
  const { id, name, logo } = board;
  if (logo) return <Avatar square name={name} src={logo} size={size} />;
  return (
    <Monogram aria-hidden size={size} tone={tones[id % tones.length]}>
      {[...name][0]}
    </Monogram>
  );
}
