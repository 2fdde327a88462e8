import type { ReactElement, ReactNode } from 'react';
import {
  type Control,
  type ControllerRenderProps,
  type FieldPath,
  type FieldValues,
  useController,
} from 'react-hook-form';
import { Field, type FieldProps } from '../../fields/field';

export interface FormFieldProps<Values extends FieldValues, Name extends FieldPath<Values>>
  extends Omit<FieldProps, 'error' | 'children'> {
  form: { control: Control<Values> };
  name: Name;
  /** Spread the argument onto any of ui's inputs. */
  children: (field: ControllerRenderProps<Values, Name>) => ReactNode;
}

export function FormField<Values extends FieldValues, Name extends FieldPath<Values>>({
  form,
  name,
  children,
  ...rest
}: FormFieldProps<Values, Name>): ReactElement {
  const { field, fieldState } = useController({ control: form.control, name });
  return (
    <Field error={fieldState.error?.message} {...rest}>
      {children(field)}
    </Field>
  );
}
