import type { ComponentProps, ReactElement } from 'react';
import { textDirection } from '../text/text-direction';
import { type CSS, styled } from '../theme/stitches';
import { controlBox } from './control-styles';
import { useFieldControl } from './field-context';

const Root = styled('textarea', controlBox, {
  display: 'block',
  maxHeight: '60vh',
  padding: '6px 10px',
  lineHeight: '$normal',
  resize: 'vertical',
  fieldSizing: 'content',
});

export interface TextAreaProps
  extends Omit<ComponentProps<'textarea'>, 'value' | 'defaultValue' | 'onChange' | 'children'> {
  value: string | null | undefined;
  onChange?: (value: string) => void;
  css?: CSS;
}

/** It has no `maxLength`, which would cut a long paste unseen: the form's rule names the limit. */
export function TextArea({ value, onChange, rows = 3, ...rest }: TextAreaProps): ReactElement {
  return (
    <Root
      {...useFieldControl()}
      dir={textDirection(value)}
      rows={rows}
      style={{ minHeight: `calc(${rows}lh + 14px)` }}
      value={value ?? ''}
      onChange={(event) => onChange?.(event.target.value)}
      {...rest}
    />
  );
}
