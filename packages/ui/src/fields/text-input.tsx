import { limits } from '@jazb/core/domain';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { textDirection } from '../text/text-direction';
import { type CSS, styled } from '../theme/stitches';
import { type ControlSize, controlBox } from './control-styles';
import { useFieldControl } from './field-context';

const Shell = styled('div', controlBox, { display: 'flex', alignItems: 'center' });

const Input = styled('input', {
  flex: 1,
  alignSelf: 'stretch',
  width: '100%',
  minWidth: 0,
  padding: '0 10px',
  border: 0,
  borderRadius: 'inherit',
  background: 'none',
  cursor: 'inherit',
  textOverflow: 'ellipsis',
  '&:enabled': { cursor: 'text' },
  '&:focus-visible': { outline: 'none' },
  '&::-webkit-search-cancel-button': { display: 'none' },
  '&::-ms-reveal': { display: 'none' },
  // Text of either direction starts at the form's edge, so it does not jump while being typed.
  textAlign: '-webkit-match-parent',
  '@supports (text-align: match-parent)': { textAlign: 'match-parent' },
});

const Adornment = styled('span', {
  display: 'flex',
  flex: 'none',
  alignItems: 'center',
  color: '$textFaint',
  fontSize: '$sm',
  '&:first-child': { marginInlineStart: 10, marginInlineEnd: -2 },
  '&:last-child': { marginInlineEnd: 10 },
  '& > button:last-child': { marginBlock: -1, marginInlineEnd: -7 },
});

export interface TextInputProps
  extends Omit<
    ComponentProps<'input'>,
    'value' | 'defaultValue' | 'onChange' | 'size' | 'children'
  > {
  value: string | null | undefined;
  onChange?: (value: string) => void;
  size?: ControlSize;
  icon?: ReactNode;
  /** A unit or a small button at the far end. */
  end?: ReactNode;
  css?: CSS;
}

const addressTypes = ['email', 'url'] as const;
const leftToRightTypes: string[] = [...addressTypes, 'tel', 'password'];

export function TextInput({
  value,
  onChange,
  type = 'text',
  size,
  icon,
  end,
  css,
  dir,
  ...rest
}: TextInputProps): ReactElement {
  const attributes = { ...useFieldControl(), ...rest };
  const isLeftToRight = dir === 'ltr' || leftToRightTypes.includes(type);
  // The browser's own e-mail and URL inputs rewrite and refuse text before our rules can read it.
  const addressMode = addressTypes.find((address) => address === type);
  return (
    <Shell
      size={size}
      css={css}
      data-invalid={attributes['aria-invalid']}
      data-disabled={rest.disabled}
    >
      {icon && <Adornment>{icon}</Adornment>}
      <Input
        type={addressMode ? 'text' : type}
        inputMode={addressMode}
        dir={dir ?? (isLeftToRight ? 'ltr' : textDirection(value))}
        maxLength={limits.text}
        {...(isLeftToRight && { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false })}
        value={value ?? ''}
        onChange={(event) => onChange?.(event.target.value)}
        {...attributes}
      />
      {end && <Adornment>{end}</Adornment>}
    </Shell>
  );
}
