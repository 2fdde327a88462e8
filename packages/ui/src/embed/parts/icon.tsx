/** @jsxImportSource preact */

import type { VNode } from 'preact';
import { style } from '../sheet';

const circle = 'M12 3a9 9 0 100 18 9 9 0 000-18';
const paths = {
  alert: `${circle}m0 5v5m0 3v.1`,
  back: 'M19 12H5m6-6-6 6 6 6',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zm9 2.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7',
  check: 'm5 13 4 4L19 7',
  clock: `${circle}m0 4v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  down: 'm6 9 6 6 6-6',
  file: 'M14 3H6v18h13V8zv5h5',
  forward: 'm9 6 6 6-6 6',
  job: 'M3 7h18v13H3zm6 0V4h6v3M3 13h18',
  link: 'M9 17H7A5 5 0 017 7h2m6 0h2a5 5 0 010 10h-2m-7-5h8',
  place: 'M12 22s7-6 7-12A7 7 0 005 10c0 6 7 12 7 12m0-14a2 2 0 100 4 2 2 0 000-4',
  plus: 'M12 5v14m-7-7h14',
  search: 'M11 4a7 7 0 100 14 7 7 0 000-14m5 12 5 5',
  upload: 'M12 15V4M7 9l5-5 5 5M4 15v5h16v-5',
};

export type IconName = keyof typeof paths;

const icon = style({
  width: '1.2em',
  height: '1.2em',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 1.8,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  '[dir=rtl] &[data-points=true]': { transform: 'scaleX(-1)' },
});

export function Icon({ name }: { name: IconName }): VNode {
  const points = name === 'back' || name === 'forward';
  return (
    <svg class={icon} viewBox="0 0 24 24" aria-hidden="true" data-points={points}>
      <path d={paths[name]} />
    </svg>
  );
}
