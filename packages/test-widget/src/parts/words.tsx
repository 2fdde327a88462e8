/** @jsxImportSource preact */
import { style } from '@jazb/ui/embed';
import type { VNode } from 'preact';

const words = style({ display: 'inline-block', whiteSpace: 'pre-wrap' });

/** An employer's text. A Persian sentence may begin with a Latin term, which misleads `dir=auto`. */
export function Words({ text }: { text: string }): VNode {
  return (
    <span class={words} dir={/[ء-ي]/.test(text) ? 'rtl' : 'auto'}>
      {text}
    </span>
  );
}
