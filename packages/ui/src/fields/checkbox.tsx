import { Check, Minus } from 'lucide-react';
import { Checkbox as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { styled } from '../theme/stitches';
import { Choice, type ChoiceText, choiceMark } from './choice';
import { type ControlProps, useFieldControl } from './field-context';

const Root = styled(Radix.Root, choiceMark);

export interface CheckboxProps extends ControlProps<boolean, HTMLButtonElement>, ChoiceText {
  /** Some, but not all, of what it stands for is chosen. */
  indeterminate?: boolean;
}

export function Checkbox({
  value,
  onChange,
  indeterminate,
  label,
  description,
  ...rest
}: CheckboxProps): ReactElement {
  const Mark = indeterminate ? Minus : Check;
  return (
    <Choice label={label} description={description} disabled={rest.disabled}>
      <Root
        {...useFieldControl()}
        checked={indeterminate ? 'indeterminate' : Boolean(value)}
        onCheckedChange={(checked) => onChange(checked === true)}
        {...rest}
      >
        <Radix.Indicator asChild>
          <Mark size={13} strokeWidth={3} />
        </Radix.Indicator>
      </Root>
    </Choice>
  );
}
