import { RadioGroup as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { circleSelectorLevels } from '../constants';
import { useNumberFormat } from '../provider/use-number-format';
import { Text } from '../text/text';
import { bareButton, colorTransition } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { type ControlProps, useFieldGroup } from './field-context';

const Root = styled(Radix.Root, { position: 'relative', display: 'flex', alignItems: 'center' });

const Circle = styled(Radix.Item, {
  ...bareButton,
  display: 'grid',
  placeItems: 'center',
  width: '$controlSm',
  height: '$controlSm',
  borderRadius: '$full',
  '&:disabled': { opacity: 0.5, cursor: 'not-allowed' },
  '&:focus-visible': { outlineOffset: -2 },
  '&::before': {
    content: '""',
    width: 18,
    height: 18,
    border: '1.5px solid $borderControl',
    borderRadius: '$full',
    transition: colorTransition,
  },
  variants: {
    filled: { true: { '&::before': { borderColor: '$accent', backgroundColor: '$accent' } } },
  },
});

export interface CircleSelectorProps extends ControlProps<number, HTMLDivElement> {
  /** What each of the four levels is called, lowest first. */
  labels?: readonly string[];
}

/** A level from 1 to 4, such as how well a skill is known. */
export function CircleSelector({
  value,
  onChange,
  labels,
  ...rest
}: CircleSelectorProps): ReactElement {
  const format = useNumberFormat();
  const levels = Array.from({ length: circleSelectorLevels }, (_, index) => index + 1);
  return (
    <Root
      {...useFieldGroup()}
      value={String(value ?? '')}
      onValueChange={(level) => onChange(Number(level))}
      {...rest}
    >
      {levels.map((level) => (
        <Circle
          key={level}
          value={String(level)}
          filled={level <= (value ?? 0)}
          aria-label={labels?.[level - 1] ?? format.number(level)}
        />
      ))}
      <Text aria-hidden size="sm" tone="muted" css={{ marginInlineStart: '$2' }}>
        {labels?.[(value ?? 0) - 1]}
      </Text>
    </Root>
  );
}
