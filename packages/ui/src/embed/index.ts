// What the widgets share. It touches the page only when called.
export { shrinkImage } from '../image/shrink-image';
export * from '../text/place-name';
export * from '../text/text-direction';
export * from './controls';
export * from './discover';
export * from './mount-shadow';
export * from './parts/button';
export * from './parts/icon';
export * from './parts/notice';
export * from './record-visit';
export { keyframes, style } from './sheet';
export * from './storage';
export type { Appearance } from './theme';
export * from './use-load';
export * from './widget';
