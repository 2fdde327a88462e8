import { textDirection } from '../text/text-direction';
import { css } from '../theme/stitches';

/** The typography of rich text, the same while it is written and while it is read. */
export const prose = css({
  minWidth: 0,
  lineHeight: '$loose',
  overflowWrap: 'break-word',
  '& > * + *': { marginBlockStart: '$2' },
  '& p:empty': { minHeight: '1.95em' },
  '& h2, & h3': { fontSize: '$lg' },
  '& ul, & ol': {
    marginBlockEnd: 0,
    padding: 0,
    '&:first-child': { marginBlockStart: 0 },
  },
  // On the item, whose marker may be on the other side from its list's.
  '& li': { marginInlineStart: '$6' },
  '& [dir]': { textAlign: 'start' },
  '& li > ul, & li > ol': { marginBlockStart: 0 },
  '& ol > li[dir="rtl"], &[dir="rtl"] ol > li:not([dir])': { listStyleType: 'persian' },
  '& li::marker': { color: '$textFaint' },
  '& u, & a': { textDecoration: 'underline', textUnderlineOffset: 6 },
  '& a': { color: '$accentText' },
  '& img': { display: 'block', borderRadius: '$md' },
  '& code': { fontFamily: '$mono', fontSize: '$sm' },
  '& pre': {
    marginBlockEnd: 0,
    padding: '$2 $3',
    borderRadius: '$md',
    backgroundColor: '$subtle',
    direction: 'ltr',
    lineHeight: '$normal',
    whiteSpace: 'pre-wrap',
  },
});

export function htmlDirection(html: string): 'rtl' | 'auto' | undefined {
  return textDirection(html.replace(/<[^>]*>/g, ''));
}

/** The `dir` of one paragraph or list item. One with no letters follows the text around it. */
export function blockDirection(text: string): 'rtl' | 'ltr' | undefined {
  if (textDirection(text) === 'rtl') return 'rtl';
  return /[a-z]/i.test(text) ? 'ltr' : undefined;
}

/** Only a stored raster image: any other source would tell a third party who is reading. */
export function isInlineImage(source: string): boolean {
  return /^data:image\/(png|jpeg|gif|webp|bmp);base64,/.test(source);
}
