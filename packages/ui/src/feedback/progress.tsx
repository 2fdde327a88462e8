import type { ReactElement } from 'react';
import { progressMaximum } from '../constants';
import { Row, Stack } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { Text } from '../text/text';
import { type CSS, styled } from '../theme/stitches';

const Track = styled('div', {
  height: 6,
  overflow: 'hidden',
  borderRadius: '$full',
  backgroundColor: '$muted',
});

const Fill = styled('div', {
  height: '100%',
  borderRadius: 'inherit',
  transition: 'width 200ms ease-out',
  variants: {
    tone: {
      accent: { backgroundColor: '$focus' },
      success: { backgroundColor: '$success' },
      warning: { backgroundColor: '$warning' },
      danger: { backgroundColor: '$danger' },
    },
  },
});

export interface ProgressProps {
  value: number;
  max?: number;
  label: string;
  /** Shows the bar alone. */
  hideLabel?: boolean;
  /** Replaces the percentage, as in "12 of 40". */
  valueText?: string;
  tone?: 'accent' | 'success' | 'warning' | 'danger';
  css?: CSS;
}

export function Progress({
  value,
  max = progressMaximum,
  label,
  hideLabel,
  valueText,
  tone = 'accent',
  css,
}: ProgressProps): ReactElement {
  const format = useNumberFormat();
  const done = Math.min(Math.max(value, 0), max);
  const percent = max > 0 ? (done / max) * 100 : 0;
  const text = valueText ?? format.percent(percent);
  return (
    <Stack gap={1} css={{ width: '100%', ...css }}>
      {!hideLabel && (
        <Row aria-hidden justify="between">
          <Text size="sm" truncate>
            {label}
          </Text>
          <Text size="sm" tone="muted" css={{ flex: 'none' }}>
            {text}
          </Text>
        </Row>
      )}
      <Track
        role="progressbar"
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={max}
        aria-valuenow={done}
        aria-valuetext={text}
      >
        <Fill tone={tone} style={{ width: `${percent}%` }} />
      </Track>
    </Stack>
  );
}
