// What the widgets share. It needs no view library, and touches the page only when called.
export { shrinkImage } from '../image/shrink-image';
export * from '../text/place-name';
export * from './controls';
export * from './discover';
export * from './mount-shadow';
export { keyframes, style } from './sheet';
export * from './tab-storage';
export type { Appearance } from './theme';
