import { focusRing } from './mixins';
import { globalCss } from './stitches';
import { sizes } from './tokens';

export const applyGlobalStyles: () => void = globalCss({
  '*, *::before, *::after': {
    boxSizing: 'border-box',
    '@reducedMotion': {
      animationDuration: '0.01ms !important',
      animationIterationCount: '1 !important',
      transitionDuration: '0.01ms !important',
    },
  },
  html: {
    textSizeAdjust: '100%',
    WebkitTapHighlightColor: 'transparent',
    scrollbarColor: '$colors$borderStrong transparent',
  },
  body: {
    margin: 0,
    backgroundColor: '$canvas',
    color: '$text',
    fontFamily: '$body',
    fontSize: '$md',
    lineHeight: '$normal',
    WebkitFontSmoothing: 'antialiased',
    '@media print': { background: 'none' },
    '@touch': { '--sizes-controlSm': sizes.controlMd, '--sizes-controlMd': sizes.controlLg },
  },
  'h1, h2, h3, h4, h5, h6, p, figure, dl, dd': { margin: 0 },
  'button, input, textarea, select': { font: 'inherit', color: 'inherit' },
  a: { color: 'inherit', textDecoration: 'none' },
  img: { maxWidth: '100%' },
  svg: { flexShrink: 0 },
  '[hidden]': { display: 'none !important' },
  ':focus-visible': focusRing,
  '::selection': { backgroundColor: '$accentBorder' },
});
