/** @jsxImportSource preact */
import { style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Figure } from '../api';
import { useRunner } from '../runner';

// Ink on paper in every theme, so that all candidates are given the same picture.
const ink = '#172024';
const fills = { none: '#fff', half: '#a3abb0', solid: ink };

const drawing = style({
  display: 'block',
  width: '100%',
  border: '1px solid $borderControl',
  borderRadius: 4,
  background: '#fff',
  colorScheme: 'only light',
  forcedColorAdjust: 'none',
  path: { stroke: ink, strokeWidth: 2, strokeLinejoin: 'round', strokeLinecap: 'round' },
  text: { fill: ink, fontSize: 40, textAnchor: 'middle' },
});

// Size is one of the rules, so a cell and an option are drawn exactly as large as each other.
const fourAcross = { display: 'grid', gap: 4, width: '100%', maxWidth: 368, margin: 'auto' };
const cellWidth = 'calc(25% - 3px)';

const matrix = style({
  ...fourAcross,
  gridTemplateColumns: `repeat(3, ${cellWidth})`,
  justifyContent: 'center',
  '> :last-child': { border: '1px dashed $accentText', boxShadow: '0 0 0 2px $colors$accentSoft' },
});

/** The options under a matrix, each a label round a radio button. */
export const figures: string = style({
  ...fourAcross,
  gridTemplateColumns: `repeat(4, ${cellWidth})`,
  paddingTop: '$4',
  borderTop: '1px solid $border',
  label: { position: 'relative', cursor: 'pointer' },
  input: { position: 'absolute', width: '100%', height: '100%', opacity: 0, cursor: 'inherit' },
  kbd: {
    display: 'block',
    color: '$textMuted',
    font: 'inherit',
    fontSize: '$sm',
    textAlign: 'center',
  },
  'input:focus-visible ~ kbd': { outline: '2px solid $accentText' },
  '[data-chosen=true]': {
    borderRadius: 4,
    background: '$accent',
    boxShadow: '0 0 0 3px $colors$accent',
    kbd: { color: '$onSolid', fontWeight: 700 },
  },
});

export function Drawing({ figure }: { figure?: Figure }): VNode {
  const { locale } = useRunner();
  return (
    <svg class={drawing} viewBox="0 0 100 100" aria-hidden="true">
      {figure?.map(({ d, fill }) => <path key={d} d={d} fill={fills[fill]} />) ?? (
        <text x={50} y={63}>
          {locale === 'fa' ? '؟' : '?'}
        </text>
      )}
    </svg>
  );
}

/** The chosen option is tried in the empty cell. */
export function Matrix({ cells, chosen }: { cells: Figure[]; chosen?: Figure }): VNode {
  const { say } = useRunner();
  return (
    <div
      class={matrix}
      dir="ltr"
      role="img"
      aria-label={say(msg`Three rows of three figures, with the last one missing`)}
    >
      {[...cells, chosen].map((figure, index) => (
        <Drawing key={index} figure={figure} />
      ))}
    </div>
  );
}
