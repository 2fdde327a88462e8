/** @jsxImportSource preact */
import { style } from '@jazb/ui/embed';
import type { VNode } from 'preact';

const words = style({
  display: 'inline-block',
  whiteSpace: 'pre-wrap',
  '& span': { display: 'block' },
});

/**
 * An employer's text. Each line has its own direction, for code under a Persian question; and a
 * Persian sentence may begin with a Latin term, which misleads `dir=auto`.
 */
export function Words({ text }: { text: string }): VNode {
  return (
    <span class={words}>
      {text.split('\n').map((line, index) => (
        <span key={index} dir={/[ء-ي]/.test(line) ? 'rtl' : 'auto'}>
          {line || ' '}
        </span>
      ))}
    </span>
  );
}
