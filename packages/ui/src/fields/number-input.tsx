import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { useLocale } from '../provider/use-locale';
import { caretAfter, displayNumber, isAcceptable, numberOf, toPlainNumber } from './number-text';
import { TextInput, type TextInputProps } from './text-input';

export interface NumberInputProps
  extends Omit<TextInputProps, 'value' | 'onChange' | 'type' | 'end' | 'min' | 'max'> {
  value: number | null | undefined;
  onChange: (value: number | null) => void;
  /** Separates thousands, for money. */
  grouped?: boolean;
  unit?: ReactNode;
  /** How many digits may follow the point; none by default. */
  decimals?: number;
}

export function NumberInput({
  value = null,
  onChange,
  grouped = false,
  unit,
  decimals = 0,
  ...rest
}: NumberInputProps): ReactElement {
  const locale = useLocale();
  // "12." and "12.0" are on the way to a number, and would be lost if only the value were kept.
  const [typed, setTyped] = useState('');
  const plain = numberOf(typed) === value ? typed : String(value ?? '');

  function handleInput({ currentTarget: input }: FormEvent<HTMLInputElement>): void {
    const next = toPlainNumber(input.value);
    const accepted = isAcceptable(next, decimals) ? next : plain;
    const afterCaret = toPlainNumber(input.value.slice(input.selectionStart ?? 0)).length;
    // Writing the final text here leaves React nothing to change, so the caret stays put.
    input.value = displayNumber(accepted, locale, grouped);
    const caret = caretAfter(accepted.length - afterCaret, input.value);
    input.setSelectionRange(caret, caret);
    setTyped(accepted);
    if (numberOf(accepted) !== value) onChange(numberOf(accepted));
  }

  return (
    <TextInput
      dir="ltr"
      inputMode={decimals > 0 ? 'decimal' : 'numeric'}
      autoComplete="off"
      {...rest}
      value={displayNumber(plain, locale, grouped)}
      onInput={handleInput}
      end={unit}
    />
  );
}
