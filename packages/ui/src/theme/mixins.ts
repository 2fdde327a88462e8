import { keyframes } from './stitches';

export const focusRing = { outline: '2px solid $focus', outlineOffset: 2 } as const;

export const ellipsis = {
  minWidth: 0,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
} as const;

export const bareButton = {
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  textAlign: 'start',
  cursor: 'pointer',
} as const;

export const colorTransition =
  'background-color 120ms, border-color 120ms, color 120ms, box-shadow 120ms';

export const fadeIn = keyframes({ from: { opacity: 0 } });
export const popIn = keyframes({ from: { opacity: 0, transform: 'scale(0.97)' } });

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger' | 'info';

export const softTones = {
  neutral: { backgroundColor: '$subtle', color: '$textMuted' },
  accent: { backgroundColor: '$accentSoft', color: '$accentText' },
  success: { backgroundColor: '$successSoft', color: '$successText' },
  warning: { backgroundColor: '$warningSoft', color: '$warningText' },
  danger: { backgroundColor: '$dangerSoft', color: '$dangerText' },
  info: { backgroundColor: '$infoSoft', color: '$infoText' },
} as const;
