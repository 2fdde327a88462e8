/** @jsxImportSource preact */
import { control, style } from '@jazb/ui/embed';
import type { VNode } from 'preact';

const field = style({
  label: { display: 'block', marginBottom: 6, fontWeight: 500 },
  p: { marginTop: '$1', color: '$dangerText', fontSize: '$md' },
  '[dir=rtl] & [dir=ltr]': { textAlign: 'end' },
});

interface TextFieldProps {
  /** What the browser may fill in, and the control's id. */
  name: 'given-name' | 'family-name' | 'tel' | 'one-time-code';
  label: string;
  /** Number inputs refuse Persian digits, so a number is text with its own keyboard. */
  keyboard?: 'tel' | 'numeric';
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

export function TextField({
  name,
  label,
  keyboard,
  value,
  error,
  onChange,
}: TextFieldProps): VNode {
  return (
    <div class={field}>
      <label for={name}>{label}</label>
      <input
        id={name}
        class={control}
        autocomplete={name}
        inputMode={keyboard}
        dir={keyboard && 'ltr'}
        value={value}
        aria-required
        aria-invalid={!!error}
        aria-describedby={`${name}-error`}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {error && (
        <p id={`${name}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
