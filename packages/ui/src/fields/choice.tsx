import type { ReactElement, ReactNode } from 'react';
import { Stack } from '../layout/stack';
import { Text } from '../text/text';
import { colorTransition } from '../theme/mixins';
import { css, styled } from '../theme/stitches';

/** The square of a checkbox, which a radio button rounds. */
export const choiceMark = css({
  position: 'relative',
  display: 'inline-grid',
  flex: 'none',
  placeItems: 'center',
  width: 18,
  height: 18,
  padding: 0,
  border: '1px solid $borderControl',
  borderRadius: 5,
  backgroundColor: '$surface',
  color: '$onSolid',
  verticalAlign: 'middle',
  cursor: 'inherit',
  transition: colorTransition,
  '&:enabled': { cursor: 'pointer' },
  '&[aria-invalid="true"]': { borderColor: '$danger' },
  '&[data-state="checked"], &[data-state="indeterminate"]': {
    borderColor: '$accent',
    backgroundColor: '$accent',
  },
  '&:disabled': { opacity: 0.5 },
  '@touch': { 'button&::before': { content: '""', position: 'absolute', inset: -10 } },
});

const Label = styled('label', {
  position: 'relative',
  display: 'flex',
  alignItems: 'flex-start',
  gap: '$2',
  width: 'fit-content',
  cursor: 'pointer',
  '& > button': { marginBlockStart: 3 },
  '@touch': { paddingBlock: 6 },
  variants: { muted: { true: { color: '$textFaint', cursor: 'not-allowed' } } },
});

export interface ChoiceText {
  label?: ReactNode;
  description?: ReactNode;
}

interface ChoiceProps extends ChoiceText {
  disabled?: boolean;
  children: ReactElement;
}

export function Choice({ label, description, disabled, children }: ChoiceProps): ReactElement {
  if (!label) return children;
  return (
    <Label muted={disabled}>
      {children}
      <Stack as="span" gap={0}>
        <Text>{label}</Text>
        {description && (
          <Text size="xs" tone="faint">
            {description}
          </Text>
        )}
      </Stack>
    </Label>
  );
}

export const ChoiceList = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  gap: '$2',
  '@touch': { rowGap: 0 },
  variants: { inline: { true: { flexFlow: 'row wrap', columnGap: '$5' } } },
});
