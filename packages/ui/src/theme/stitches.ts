import { createStitches, type CSS as StitchesCss } from '@stitches/react';
import { breakpoints } from '../constants';
import {
  darkColors,
  darkShadows,
  fontSizes,
  fonts,
  fontWeights,
  lightColors,
  lightShadows,
  lineHeights,
  radii,
  sizes,
  space,
  zIndices,
} from './tokens';

export const { styled, css, keyframes, globalCss, createTheme, config, theme } = createStitches({
  theme: {
    colors: lightColors,
    shadows: lightShadows,
    space,
    fonts,
    fontSizes,
    fontWeights,
    lineHeights,
    radii,
    sizes,
    zIndices,
  },
  media: {
    sm: `(min-width: ${breakpoints.sm}px)`,
    md: `(min-width: ${breakpoints.md}px)`,
    lg: `(min-width: ${breakpoints.lg}px)`,
    xl: `(min-width: ${breakpoints.xl}px)`,
    phone: `(max-width: ${breakpoints.sm - 0.02}px)`,
    belowMd: `(max-width: ${breakpoints.md - 0.02}px)`,
    belowLg: `(max-width: ${breakpoints.lg - 0.02}px)`,
    touch: '(pointer: coarse)',
    hover: '(hover: hover)',
    reducedMotion: '(prefers-reduced-motion: reduce)',
  },
});

export type CSS = StitchesCss<typeof config>;

export const darkTheme = createTheme('dark', { colors: darkColors, shadows: darkShadows });
