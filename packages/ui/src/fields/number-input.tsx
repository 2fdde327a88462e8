import { formatNumber } from '@jazb/core';
import { useLingui } from '@lingui/react/macro';
import { type FormEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useLocale } from '../provider/use-locale';
import {
  caretAfter,
  displayNumber,
  faultOf,
  hasSeparator,
  numberOf,
  toPlainNumber,
} from './number-text';
import { TextInput, type TextInputProps } from './text-input';
import { useFieldProblem } from './use-field-problem';
import { useHeldSubmit } from './use-held-submit';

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

/**
 * Text that is no number stays on screen and its form will not submit. Its value is NaN, since a
 * schema would take null for an optional field left empty.
 */
export function NumberInput({
  value = null,
  onChange,
  grouped = false,
  unit,
  decimals = 0,
  ...rest
}: NumberInputProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const element = useRef<HTMLInputElement>(null);
  // "12." and "12.0" are on the way to a number, and would be lost if only the value were kept.
  const [typed, setTyped] = useState<{ text: string; value: number | null }>();
  const [seen, setSeen] = useState(value);
  if (!Object.is(value, seen)) {
    setSeen(value);
    if (!Object.is(value, typed?.value)) setTyped(undefined);
  }
  const fault = typed && faultOf(typed.text, decimals, grouped);
  const shown =
    typed && (fault || typed.value === value)
      ? typed.text
      : displayNumber(Number.isFinite(value) ? String(value) : '', locale, grouped);
  useHeldSubmit(element, Boolean(fault));

  function describeFault(): string {
    if (fault === 'size') return t`This number is too large`;
    if (decimals === 0) return t`Enter a whole number, in digits only`;
    const places = formatNumber(decimals, locale);
    return t`Enter a number in digits only, with decimal places up to ${places}`;
  }

  function handleInput({ currentTarget: input }: FormEvent<HTMLInputElement>): void {
    element.current = input;
    const text = input.value;
    const plain = toPlainNumber(text);
    const isReadable = !faultOf(text, decimals, grouped);
    const endsInSpace = /\s$/.test(text);
    if (isReadable && !(grouped ? endsInSpace : hasSeparator(text))) {
      const afterCaret = toPlainNumber(text.slice(input.selectionStart ?? 0)).length;
      // Writing the final text here leaves React nothing to change, so the caret stays put.
      input.value = displayNumber(plain, locale, grouped);
      const caret = caretAfter(plain.length - afterCaret, input.value);
      input.setSelectionRange(caret, caret);
    }
    const next = isReadable ? numberOf(plain) : Number.NaN;
    setTyped({ text: input.value, value: next });
    if (!Object.is(next, value)) onChange(next);
  }

  return (
    <>
      <TextInput
        dir="ltr"
        inputMode={decimals > 0 ? 'decimal' : 'numeric'}
        autoComplete="off"
        {...rest}
        {...(fault && { 'aria-invalid': true })}
        value={shown}
        onInput={handleInput}
        end={unit}
      />
      {useFieldProblem(fault ? describeFault() : undefined)}
    </>
  );
}
