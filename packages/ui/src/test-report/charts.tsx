// Plain boxes with logical properties, so they follow the page's direction and theme, and print.
// Each repeats figures that stand beside it as text, and so is hidden from screen readers.

import type { ReactElement } from 'react';
import { useNumberFormat } from '../provider/use-number-format';
import { styled } from '../theme/stitches';

const Track = styled('div', {
  position: 'relative',
  height: 8,
  borderRadius: '$full',
  backgroundColor: '$muted',
  variants: { thick: { true: { height: 12 } } },
});

const Span = styled('div', {
  position: 'absolute',
  insetBlock: 0,
  borderRadius: '$full',
  backgroundColor: '$focus',
  variants: { muted: { true: { backgroundColor: '$borderControl', opacity: 0.55 } } },
});

const Tick = styled('div', {
  position: 'absolute',
  insetBlock: -4,
  insetInlineStart: 'calc(50% - 1px)',
  width: 2,
  backgroundColor: '$borderControl',
});

const markerSize = 28;

const Marker = styled('div', {
  position: 'absolute',
  insetBlockStart: `calc(50% - ${markerSize / 2}px)`,
  display: 'grid',
  placeItems: 'center',
  width: markerSize,
  height: markerSize,
  marginInlineStart: -markerSize / 2,
  border: '2px solid $surface',
  borderRadius: '$full',
  backgroundColor: '$accent',
  color: '$onSolid',
  fontSize: '$xs',
  fontWeight: '$bold',
  lineHeight: 1,
});

interface BarProps {
  /** Both are percentages of the track, in either order. */
  from?: number;
  to: number;
  /** Marks the middle. */
  hasCentre?: boolean;
  thick?: boolean;
  muted?: boolean;
}

function spanning(from: number, to: number): { insetInlineStart: string; width: string } {
  return { insetInlineStart: `${Math.min(from, to)}%`, width: `${Math.abs(to - from)}%` };
}

export function Bar({ from = 0, to, hasCentre, thick, muted }: BarProps): ReactElement {
  return (
    <Track aria-hidden thick={thick}>
      <Span muted={muted} style={spanning(from, to)} />
      {hasCentre && <Tick />}
    </Track>
  );
}

/** Grows either way from zero in the middle. */
export function SignedBar({
  value,
  range,
  thick,
}: {
  value: number;
  range: number;
  thick?: boolean;
}): ReactElement {
  return <Bar hasCentre thick={thick} muted={value < 0} from={50} to={50 + (50 * value) / range} />;
}

interface PercentileScaleProps {
  percentile: number;
  average: { from: number; to: number };
}

/** A point between two ends, since neither end of a trait is the better one. */
export function PercentileScale({ percentile, average }: PercentileScaleProps): ReactElement {
  const format = useNumberFormat();
  return (
    <Track aria-hidden css={{ marginBlock: '$2', marginInline: markerSize / 2 - 4 }}>
      <Span muted style={spanning(average.from, average.to)} />
      <Marker style={{ insetInlineStart: `${percentile}%` }}>{format.number(percentile)}</Marker>
    </Track>
  );
}

const Columns = styled('div', {
  display: 'grid',
  gridAutoColumns: 'minmax(0, 1fr)',
  gridAutoFlow: 'column',
  gridTemplateRows: '96px auto',
  alignItems: 'end',
  columnGap: 2,
  paddingBlockStart: '$4',
  color: '$textFaint',
  fontSize: '$xs',
  '& > span': {
    display: 'flex',
    justifyContent: 'center',
    borderBlockStart: '1px solid $borderStrong',
    height: 22,
  },
});

const Column = styled('div', {
  position: 'relative',
  '& > span': {
    position: 'absolute',
    insetBlockEnd: '100%',
    insetInline: -12,
    textAlign: 'center',
  },
  borderRadius: '$sm $sm 0 0',
  backgroundColor: '$borderStrong',
  variants: { own: { true: { backgroundColor: '$focus' } } },
});

/** How many people had each score, with one score picked out. */
export function Histogram({ counts, own }: { counts: number[]; own: number }): ReactElement {
  const format = useNumberFormat();
  const most = Math.max(...counts);
  return (
    <Columns aria-hidden>
      {counts.flatMap((count, score) => [
        <Column key={score} own={score === own} style={{ height: `${(100 * count) / most}%` }}>
          {(score === own || count === most) && <span>{format.number(count)}</span>}
        </Column>,
        <span key={`label-${score}`}>{score % 5 === 0 && format.number(score)}</span>,
      ])}
    </Columns>
  );
}
