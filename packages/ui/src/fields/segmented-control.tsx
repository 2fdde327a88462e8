import { RadioGroup as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { bareButton, colorTransition } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { type ControlProps, useFieldGroup } from './field-context';
import { keyOf, type Option, type OptionId, optionWithKey } from './option';

const Root = styled(Radix.Root, {
  position: 'relative',
  display: 'flex',
  gap: 2,
  width: 'fit-content',
  maxWidth: '100%',
  height: '$controlMd',
  padding: 3,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  borderRadius: '$md',
  backgroundColor: '$muted',
  variants: {
    size: { sm: { height: '$controlSm', padding: 2 }, md: {} },
    fullWidth: { true: { width: '100%' } },
  },
});

const Segment = styled(Radix.Item, {
  ...bareButton,
  display: 'flex',
  flex: '1 0 auto',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 6,
  paddingInline: '$3',
  borderRadius: 6,
  color: '$textMuted',
  fontSize: '$sm',
  fontWeight: '$medium',
  whiteSpace: 'nowrap',
  transition: colorTransition,
  '&:hover': { color: '$text' },
  '&:focus-visible': { outlineOffset: 0 },
  '&:disabled': { opacity: 0.5, cursor: 'not-allowed' },
  '&[data-state="checked"]': { backgroundColor: '$surface', boxShadow: '$sm', color: '$text' },
});

export interface SegmentedControlProps<Id extends OptionId>
  extends ControlProps<Id, HTMLDivElement> {
  options: readonly Option<Id>[];
  size?: 'sm' | 'md';
  fullWidth?: boolean;
}

export function SegmentedControl<Id extends OptionId>({
  options,
  value,
  onChange,
  ...rest
}: SegmentedControlProps<Id>): ReactElement {
  function choose(key: string): void {
    const option = optionWithKey(options, key);
    if (option) onChange(option.id);
  }
  return (
    <Root
      {...useFieldGroup()}
      value={value == null ? '' : keyOf(value)}
      onValueChange={choose}
      {...rest}
    >
      {options.map(({ id, text, icon, disabled }) => (
        <Segment key={id} value={keyOf(id)} disabled={disabled}>
          {icon}
          {text}
        </Segment>
      ))}
    </Root>
  );
}
