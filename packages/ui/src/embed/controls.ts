import { fontWeights, sizes } from '../theme/tokens';
import { style } from './sheet';

const target = { minHeight: sizes.controlLg, borderRadius: '$md' };

/** Widgets bring their own surface, so they can be read on any page. */
export const panel: string = style({
  padding: 'clamp(16px, 4%, 32px)',
  border: '1px solid $border',
  borderRadius: '$lg',
  background: '$surface',
});

/** Outlined, or with `data-look` `solid` or `plain`. */
export const button: string = style({
  ...target,
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$2',
  padding: '$1 $4',
  border: '1px solid $borderStrong',
  background: '$surface',
  fontWeight: fontWeights.medium,
  cursor: 'pointer',
  '@hover': { '&:hover': { filter: 'brightness(0.95)' } },
  '&[data-look=solid]': {
    paddingInline: '$6',
    borderColor: 'transparent',
    background: '$accent',
    color: '$onSolid',
  },
  '&[data-look=plain]': {
    flex: 'none',
    paddingInline: '$2',
    border: 0,
    background: 'none',
    color: '$accentText',
  },
  '&[aria-disabled=true]': { opacity: 0.6, cursor: 'progress' },
});

export const control: string = style({
  ...target,
  display: 'block',
  width: '100%',
  padding: '$2 $3',
  border: '1px solid $borderControl',
  background: '$surface',
  // Below 16 px, iOS zooms in on focus.
  fontSize: '$lg',
  lineHeight: '26px',
  appearance: 'none',
  '&::placeholder': { color: '$textFaint', opacity: 1 },
  '&:focus': { outline: '2px solid $accentText', outlineOffset: -1 },
  '&[aria-invalid=true]': { borderColor: '$dangerText', outlineColor: '$dangerText' },
  '&:disabled': { borderColor: '$border', background: '$subtle' },
});

/** A label round a radio button or a checkbox. */
export const choice: string = style({
  ...target,
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  padding: '$1 $3',
  border: '1px solid $borderControl',
  cursor: 'pointer',
  '&[data-chosen=true]': { borderColor: '$accentText', background: '$accentSoft' },
  input: { flex: 'none', width: 18, height: 18, accentColor: '$colors$accentText' },
});

export const stack: string = style({ display: 'grid', gap: '$5' });

export const row: string = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '$2',
});

export const title: string = style({ fontSize: '$xl', lineHeight: 1.55 });

export const muted: string = style({
  color: '$textMuted',
  fontSize: '$md',
  fontWeight: fontWeights.regular,
});

export const alert: string = style({
  padding: '$3 $4',
  borderRadius: '$lg',
  background: '$dangerSoft',
  color: '$dangerText',
});

/** Read by screen readers and reached by keyboard, but not seen. */
export const unseen: string = style({
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  opacity: 0,
});
