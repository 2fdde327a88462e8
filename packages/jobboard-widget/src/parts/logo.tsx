/** @jsxImportSource preact */
import { style } from '@jazb/ui/embed';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useBoard } from '../board/board-context';

/** A logo beside a heading. */
export const masthead: string = style({
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  img: { flex: 'none', width: 48, height: 48, borderRadius: '$lg', objectFit: 'contain' },
});

export function Logo({ path }: { path?: string | null }): VNode | null {
  const { host } = useBoard();
  // The host's CSP may refuse it, and no logo is better than a broken one.
  const [isBroken, setBroken] = useState(false);
  return path && !isBroken ? (
    <img src={host + path} alt="" onError={() => setBroken(true)} />
  ) : null;
}
