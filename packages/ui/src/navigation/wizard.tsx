import { useLingui } from '@lingui/react/macro';
import { Check, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { StepMarker } from '../display/step-marker';
import { Row, Stack } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { Text, VisuallyHidden } from '../text/text';
import { bareButton } from '../theme/mixins';
import { styled } from '../theme/stitches';

const Step = styled('li', {
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  '&:not([data-position="first"])': {
    flex: '1 1 auto',
    '&::before': {
      content: '""',
      flex: 1,
      minWidth: 8,
      height: 2,
      borderRadius: 1,
      backgroundColor: '$accentBorder',
    },
    '&[data-state="pending"]::before, [data-any-order] > &::before': { backgroundColor: '$border' },
  },
  // A phone has room to name only the current step.
  '@phone': {
    '&:not([data-state="current"]) [data-name]': {
      position: 'absolute',
      width: 1,
      height: 1,
      overflow: 'hidden',
    },
  },
});

const Face = styled('span', {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  minHeight: '$controlMd',
  borderRadius: '$md',
  'button&': { ...bareButton, '&:hover [data-name]': { color: '$accentText' } },
});

const markers = { done: 'completed', current: 'inProgress', pending: 'pending' } as const;

function positionOf(index: number, count: number): 'first' | 'between' | 'last' {
  if (index === 0) return 'first';
  return index === count - 1 ? 'last' : 'between';
}

function stateOf(index: number, current: number, anyOrder?: boolean): keyof typeof markers {
  if (index === current) return 'current';
  return index < current && !anyOrder ? 'done' : 'pending';
}

export interface WizardProps {
  /** The steps' names. */
  steps: readonly string[];
  /** Counted from 0. */
  current: number;
  /** Lets the user go back to a step that is done. */
  onStepChange?: (index: number) => void;
  /** Every step can be chosen, so none counts as done for having been passed. */
  anyOrder?: boolean;
  /** The steps that hold an error. */
  invalid?: readonly number[];
  children?: ReactNode;
}

export function Wizard({
  steps,
  current,
  onStepChange,
  anyOrder,
  invalid,
  children,
}: WizardProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (
    <Stack gap={5}>
      <Row as="ol" aria-label={t`Steps`} data-any-order={anyOrder || undefined}>
        {steps.map((name, index) => {
          const state = stateOf(index, current, anyOrder);
          const isInvalid = invalid?.includes(index);
          const mark = state === 'done' ? <Check /> : format.number(index + 1);
          const choose = (anyOrder || state === 'done') &&
            onStepChange && { as: 'button', type: 'button', onClick: () => onStepChange(index) };
          return (
            <Step
              key={name}
              data-position={positionOf(index, steps.length)}
              data-state={state}
              aria-current={state === 'current' ? 'step' : undefined}
            >
              <Face {...choose}>
                <StepMarker aria-hidden status={isInvalid ? 'rejected' : markers[state]}>
                  {isInvalid ? <X /> : mark}
                </StepMarker>
                <Text
                  data-name
                  size="sm"
                  weight="medium"
                  tone={state === 'current' ? 'default' : 'muted'}
                >
                  {name}
                </Text>
                {isInvalid && <VisuallyHidden>{t`(has errors)`}</VisuallyHidden>}
              </Face>
            </Step>
          );
        })}
      </Row>
      {children}
    </Stack>
  );
}
