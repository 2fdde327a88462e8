import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { controlBox } from '../fields/control-styles';
import { type ControlProps, useFieldControl } from '../fields/field-context';
import type { Option, OptionId } from '../fields/option';
import { type CSS, styled } from '../theme/stitches';

const Root = styled('div', {
  position: 'relative',
  minWidth: 0,
  '& > svg': {
    position: 'absolute',
    top: 'calc(50% - 8px)',
    insetInlineEnd: '$3',
    color: '$textFaint',
    pointerEvents: 'none',
  },
});

const Box = styled('select', controlBox, {
  appearance: 'none',
  paddingInlineStart: '$3',
  paddingInlineEnd: '$8',
  textOverflow: 'ellipsis',
  cursor: 'pointer',
});

export interface NativeSelectProps<Id extends OptionId>
  extends ControlProps<Id | null, HTMLSelectElement> {
  options: readonly Option<Id>[];
  /** The first option, which chooses nothing. */
  placeholder: string;
  size?: 'md' | 'lg';
  css?: CSS;
}

/** For public pages: it weighs next to nothing, and a phone shows its own picker. */
export function NativeSelect<Id extends OptionId>({
  options,
  value,
  onChange,
  placeholder,
  css,
  ...rest
}: NativeSelectProps<Id>): ReactElement {
  return (
    <Root css={css}>
      <Box
        {...useFieldControl()}
        {...rest}
        value={value ?? ''}
        onChange={({ target }) =>
          onChange(options.find(({ id }) => String(id) === target.value)?.id ?? null)
        }
      >
        <option value="">{placeholder}</option>
        {options.map(({ id, text }) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </Box>
      <ChevronDown />
    </Root>
  );
}
