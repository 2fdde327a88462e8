import { type ReactElement, useState } from 'react';
import { Field, type FieldProps } from '../src';

interface ControlledProps<Value> extends Partial<Omit<FieldProps, 'children'>> {
  initial: Value;
  children: (field: { value: Value; onChange: (value: Value) => void }) => ReactElement;
}

/** Holds an input's value for a story, inside a `Field` when it has a label. */
export function Controlled<Value>({
  initial,
  label,
  children,
  ...field
}: ControlledProps<Value>): ReactElement {
  const [value, onChange] = useState(initial);
  const input = children({ value, onChange });
  return label ? (
    <Field label={label} {...field}>
      {input}
    </Field>
  ) : (
    input
  );
}
