import { createElement, Fragment, type ReactElement, type ReactNode, useMemo } from 'react';
import { type CSS, styled } from '../theme/stitches';
import { blockDirection, htmlDirection, isInlineImage, prose } from './prose';

const Root = styled('div', prose);

const keptTags = [
  'p',
  'strong',
  'b',
  'em',
  'i',
  'u',
  's',
  'ul',
  'ol',
  'li',
  'pre',
  'code',
  'h2',
  'h3',
];
const blockTags = ['p', 'li', 'h2', 'h3'];
const droppedTags = ['script', 'style', 'iframe', 'object', 'noscript', 'svg'];

/** The server sanitises what it stores. Rebuilding it from a list makes a slip there harmless. */
function rebuild(node: Node, key: number): ReactNode {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || droppedTags.includes(node.localName)) return null;
  const tag = node.localName;
  if (tag === 'br') return <br key={key} />;
  if (tag === 'img') {
    const source = node.getAttribute('src') ?? '';
    return (
      isInlineImage(source) && <img key={key} src={source} alt={node.getAttribute('alt') ?? ''} />
    );
  }
  const children = [...node.childNodes].map(rebuild);
  const href = node.getAttribute('href') ?? '';
  if (tag === 'a' && /^(https?|mailto):/i.test(href)) {
    return (
      <a key={key} href={href} target="_blank" rel="noopener noreferrer nofollow">
        {children}
      </a>
    );
  }
  if (tag === 'ol')
    return (
      <ol key={key} start={Number(node.getAttribute('start')) || undefined}>
        {children}
      </ol>
    );
  if (blockTags.includes(tag))
    return createElement(tag, { key, dir: blockDirection(node.textContent ?? '') }, children);
  return createElement(keptTags.includes(tag) ? tag : Fragment, { key }, children);
}

export interface RichTextProps {
  html: string;
  css?: CSS;
}

export function RichText({ html, css }: RichTextProps): ReactElement {
  const content = useMemo(
    () => [...new DOMParser().parseFromString(html, 'text/html').body.childNodes].map(rebuild),
    [html],
  );
  return (
    <Root dir={htmlDirection(html)} css={css}>
      {content}
    </Root>
  );
}
