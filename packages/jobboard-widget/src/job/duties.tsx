/** @jsxImportSource preact */
import { style, textDirection } from '@jazb/ui/embed';
import { type ComponentChild, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';

const prose = style({
  display: 'grid',
  gap: '$2',
  fontSize: '$lg',
  lineHeight: 1.95,
  'ul, ol': { padding: 0 },
  li: { marginInlineStart: '$6' },
  '[dir]': { textAlign: 'start' },
  '::marker': { color: '$accentText' },
  img: { maxWidth: '100%', borderRadius: '$lg' },
  pre: {
    padding: '$3',
    borderRadius: '$lg',
    background: '$subtle',
    fontSize: '$md',
    whiteSpace: 'pre-wrap',
    direction: 'ltr',
  },
});

const knownTags = /^(p|br|strong|em|u|ul|ol|li|pre|code)$/;

// The server has sanitised this, but it runs on other people's sites: only known tags are redrawn.
function redraw(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
  if (node instanceof HTMLImageElement) {
    return node.src.startsWith('data:image/') && <img src={node.src} alt={node.alt} />;
  }
  const children = [...node.childNodes].map(redraw);
  const dir = /^(p|li)$/.test(node.localName) ? textDirection(node.textContent) : undefined;
  return knownTags.test(node.localName) ? h(node.localName, { dir }, children) : children;
}

export function Duties({ html }: { html: string }): VNode {
  const body = useMemo(() => new DOMParser().parseFromString(html, 'text/html').body, [html]);
  return (
    <div class={prose} dir={textDirection(body.textContent)}>
      {redraw(body)}
    </div>
  );
}
