import { Switch as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { styled } from '../theme/stitches';
import { Choice, type ChoiceText, choiceMark } from './choice';
import { type ControlProps, useFieldControl } from './field-context';

const Track = styled(Radix.Root, choiceMark, {
  width: 32,
  borderRadius: '$full',
  '&[data-state="unchecked"]': { backgroundColor: '$borderControl' },
});

const Thumb = styled(Radix.Thumb, {
  position: 'absolute',
  insetBlockStart: 1,
  insetInlineStart: 1,
  width: 14,
  height: 14,
  borderRadius: '$full',
  backgroundColor: '$onSolid',
  transition: 'inset-inline-start 120ms',
  '&[data-state="checked"]': { insetInlineStart: 15 },
});

export interface SwitchProps extends ControlProps<boolean, HTMLButtonElement>, ChoiceText {}

export function Switch({
  value,
  onChange,
  label,
  description,
  ...rest
}: SwitchProps): ReactElement {
  return (
    <Choice label={label} description={description} disabled={rest.disabled}>
      <Track {...useFieldControl()} checked={Boolean(value)} onCheckedChange={onChange} {...rest}>
        <Thumb />
      </Track>
    </Choice>
  );
}
