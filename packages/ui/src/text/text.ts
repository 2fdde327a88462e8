import { ellipsis } from '../theme/mixins';
import { styled } from '../theme/stitches';

const size = {
  xs: { fontSize: '$xs' },
  sm: { fontSize: '$sm' },
  md: { fontSize: '$md' },
  lg: { fontSize: '$lg' },
  xl: { fontSize: '$xl' },
  xxl: { fontSize: '$xxl' },
} as const;

const truncate = { true: { ...ellipsis, display: 'block' } } as const;

export const Text = styled('span', {
  minWidth: 0,
  overflowWrap: 'break-word',
  variants: {
    size,
    truncate,
    tone: {
      default: { color: '$text' },
      muted: { color: '$textMuted' },
      faint: { color: '$textFaint' },
      accent: { color: '$accentText' },
      success: { color: '$successText' },
      warning: { color: '$warningText' },
      danger: { color: '$dangerText' },
    },
    weight: {
      regular: { fontWeight: '$regular' },
      medium: { fontWeight: '$medium' },
      bold: { fontWeight: '$bold' },
    },
    align: {
      start: { textAlign: 'start' },
      center: { textAlign: 'center' },
      end: { textAlign: 'end' },
    },
    /** Keeps typed line breaks, and lets each line find its own direction. */
    multiline: { true: { display: 'block', whiteSpace: 'pre-wrap', unicodeBidi: 'plaintext' } },
  },
});

export const Heading = styled('h2', {
  minWidth: 0,
  fontSize: '$lg',
  fontWeight: '$bold',
  lineHeight: '$normal',
  overflowWrap: 'break-word',
  variants: { size, truncate },
});

export const VisuallyHidden = styled('span', {
  position: 'absolute',
  width: 1,
  height: 1,
  margin: -1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});

/** Keeps a phone number, an e-mail address or a URL in order inside Persian text. */
export const Ltr = styled('bdi', {
  direction: 'ltr',
  unicodeBidi: 'isolate',
  overflowWrap: 'anywhere',
});

export const Kbd = styled('kbd', {
  display: 'inline-block',
  minWidth: 20,
  paddingInline: '$1',
  border: '1px solid $borderStrong',
  borderRadius: '$sm',
  direction: 'ltr',
  fontFamily: '$mono',
  fontSize: '$xs',
  lineHeight: '18px',
  textAlign: 'center',
});
