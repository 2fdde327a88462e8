// Plain data with no imports, so that the Preact widgets can share it.

/** `x` is a solid fill under `onSolid` text; `xText` is text on a surface or on `xSoft`. */
export const lightColors = {
  canvas: '#f7f8f9',
  surface: '#ffffff',
  raised: '#ffffff',
  subtle: '#f1f3f4',
  muted: '#e6eaec',
  border: '#e2e6e9',
  borderStrong: '#c6cdd2',
  borderControl: '#838f96',
  text: '#172024',
  textMuted: '#4f5c63',
  textFaint: '#5c6970',
  onSolid: '#ffffff',
  accent: '#0b7478',
  accentHover: '#095f63',
  accentText: '#0a6b6f',
  accentSoft: '#e3f3f2',
  accentBorder: '#a5d6d4',
  success: '#1c7c46',
  successText: '#186a3c',
  successSoft: '#e5f5eb',
  warning: '#a35f00',
  warningText: '#855000',
  warningSoft: '#fdf2d9',
  danger: '#c9302f',
  dangerHover: '#aa2625',
  dangerText: '#b42625',
  dangerSoft: '#fdecea',
  info: '#2963c4',
  infoText: '#2257ae',
  infoSoft: '#e9f0fc',
  focus: '#0e8c91',
  inverse: '#1d272c',
  onInverse: '#f4f6f7',
  overlay: 'rgba(14, 21, 25, 0.42)',
};

export type Palette = Record<keyof typeof lightColors, string>;

export const darkColors: Palette = {
  canvas: '#0e1214',
  surface: '#151a1d',
  raised: '#1b2125',
  subtle: '#21282c',
  muted: '#2a3338',
  border: '#283035',
  borderStrong: '#3d484e',
  borderControl: '#6d7a82',
  text: '#e8ecee',
  textMuted: '#a9b4ba',
  textFaint: '#929ea5',
  onSolid: '#ffffff',
  accent: '#0e7f82',
  accentHover: '#0c6e71',
  accentText: '#5ccfca',
  accentSoft: '#113133',
  accentBorder: '#1d5a5c',
  success: '#20824b',
  successText: '#6bd397',
  successSoft: '#142e20',
  warning: '#a66200',
  warningText: '#f0bb5c',
  warningSoft: '#33280f',
  danger: '#cb3837',
  dangerHover: '#b12e2d',
  dangerText: '#ff928c',
  dangerSoft: '#391b1b',
  info: '#326ccd',
  infoText: '#8db7fa',
  infoSoft: '#172740',
  focus: '#45c2bd',
  inverse: '#e8ecee',
  onInverse: '#151a1d',
  overlay: 'rgba(0, 0, 0, 0.62)',
};

export const lightShadows = {
  sm: '0 1px 2px rgba(16, 28, 34, 0.05)',
  md: '0 2px 4px rgba(16, 28, 34, 0.04), 0 8px 24px rgba(16, 28, 34, 0.1)',
  lg: '0 4px 12px rgba(16, 28, 34, 0.08), 0 24px 56px rgba(16, 28, 34, 0.18)',
};

export const darkShadows: Record<keyof typeof lightShadows, string> = {
  sm: '0 1px 2px rgba(0, 0, 0, 0.3)',
  md: '0 2px 4px rgba(0, 0, 0, 0.3), 0 8px 24px rgba(0, 0, 0, 0.45)',
  lg: '0 4px 12px rgba(0, 0, 0, 0.4), 0 24px 56px rgba(0, 0, 0, 0.6)',
};

/** Each step is 4 px, so the even ones make the 8 px rhythm. */
export const space = {
  0: '0px',
  1: '4px',
  2: '8px',
  3: '12px',
  4: '16px',
  5: '20px',
  6: '24px',
  8: '32px',
  10: '40px',
  12: '48px',
  16: '64px',
};

export const fontSizes = {
  xs: '12px',
  sm: '13px',
  md: '14px',
  lg: '16px',
  xl: '20px',
  xxl: '26px',
};

export const fontWeights = { regular: 400, medium: 500, bold: 700 };

export const lineHeights = { tight: 1.45, normal: 1.7, loose: 1.95 };

export const fonts = {
  body: 'Vazirmatn, Tahoma, system-ui, sans-serif',
  mono: 'ui-monospace, Menlo, Consolas, "Liberation Mono", "Droid Sans Mono", Vazirmatn, monospace',
};

export const radii = { sm: '4px', md: '8px', lg: '12px', full: '999px' };

export const sizes = { controlSm: '28px', controlMd: '36px', controlLg: '44px' };

/** Everything that floats shares one layer, so that whatever opened last is on top. */
export const zIndices = { sticky: 10, floating: 50 };
