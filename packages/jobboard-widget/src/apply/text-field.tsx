/** @jsxImportSource preact */
import { formatTomans, localiseDigits, parseAmount, rialsPerToman } from '@jazb/core';
import type { TypedKind } from '@jazb/core/application';
import { control, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useBoard } from '../board/board-context';
import { Field, type FieldProps, labelled } from './field';

type Keyboard = 'numeric' | 'tel' | 'email' | 'url';

// Number and email inputs refuse Persian digits, so every input is text with its own keyboard.
const keyboards: Partial<Record<TypedKind, Keyboard>> = {
  mobile: 'tel',
  phone: 'tel',
  email: 'email',
  url: 'url',
};

const examples: Partial<Record<TypedKind, string>> = {
  mobile: '09121234567',
  phone: '02112345678',
  date: '1375/06/21',
  year: '1402',
};

const autofill: Record<string, string> = {
  firstName: 'given-name',
  lastName: 'family-name',
  mobile: 'tel',
  email: 'email',
  nationalIdCode: 'off',
};

const input = style({
  '[dir=rtl] &[dir=ltr]': { textAlign: 'end' },
  'textarea&': { borderRadius: 'min($radii$md, 16px)', resize: 'vertical' },
});

export function TextField(props: FieldProps<TypedKind>): VNode {
  const { say, locale } = useBoard();
  const { question, path, onChange } = props;
  const { type } = question;
  const value = String(props.value ?? '');
  const isProse = type === 'text' || type === 'longText';
  const shared = {
    ...labelled(props),
    class: `${control} ${input}`,
    name: path,
    value,
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
  };

  const hint = (): string | undefined => {
    if (type === 'date') return say(msg`Jalali year, month and day`);
    if (type !== 'tomans') return undefined;
    // Grouped digits show a missing or extra zero.
    const tomans = parseAmount(value);
    return tomans ? formatTomans(tomans * rialsPerToman, locale) : say(msg`Monthly, in tomans`);
  };
  // Phone keypads have no slash.
  const addSlashes = (): void =>
    onChange(value.replace(/^(\p{N}{4})(\p{N}{2})(\p{N}{2})$/u, '$1/$2/$3'));

  return (
    <Field of={props} hint={hint()} isWide={type === 'longText'}>
      {type === 'longText' ? (
        <textarea {...shared} rows={4} />
      ) : (
        <input
          {...shared}
          dir={isProse ? undefined : 'ltr'}
          inputMode={isProse ? undefined : (keyboards[type] ?? 'numeric')}
          autocapitalize={isProse ? undefined : 'off'}
          autocomplete={autofill[path]}
          placeholder={localiseDigits(examples[type] ?? '', locale)}
          onBlur={type === 'date' ? addSlashes : undefined}
        />
      )}
    </Field>
  );
}
