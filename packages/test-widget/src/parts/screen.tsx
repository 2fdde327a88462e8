/** @jsxImportSource preact */
import { style } from '@jazb/ui/embed';
import type { HTMLAttributes, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRunner } from '../runner';

export const column: string = style({ display: 'grid', gap: '$4' });

/** The buttons that end a screen. The last one leads on, and takes the spare room. */
export const actions: string = style({
  display: 'flex',
  gap: '$2',
  '> *': { flex: 'none', minHeight: 48, textDecoration: 'none' },
  '> :last-child': { flex: 1 },
});

export const note: string = style({ padding: '$3 $4', borderRadius: '$lg', background: '$subtle' });

/** Takes the focus as it appears, since whatever had it is gone. A new `key` makes a new screen. */
export function Screen(props: HTMLAttributes<HTMLDivElement>): VNode {
  const runner = useRunner();
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = screen.current;
    if (!element || !runner.isInUse) return;
    element.focus({ preventScroll: true });
    if (element.getBoundingClientRect().top < 64) element.scrollIntoView();
  }, []);
  return <div class={column} tabIndex={-1} {...props} ref={screen} />;
}
