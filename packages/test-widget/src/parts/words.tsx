/** @jsxImportSource preact */
import { style, textDirection } from '@jazb/ui/embed';
import type { VNode } from 'preact';

const words = style({
  display: 'inline-block',
  whiteSpace: 'pre-wrap',
  '& span': { display: 'block' },
});

/** An employer's text. Each line has its own direction, for code under a Persian question. */
export function Words({ text }: { text: string }): VNode {
  return (
    <span class={words}>
      {text.split('\n').map((line, index) => (
        <span key={index} dir={textDirection(line)}>
          {line || ' '}
        </span>
      ))}
    </span>
  );
}
