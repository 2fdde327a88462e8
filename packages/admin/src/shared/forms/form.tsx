import { Button, type ButtonProps, Callout, Stack } from '@jazb/ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import type { OperationForm } from './use-operation-form';

interface WithForm<Values extends FieldValues> {
  form: OperationForm<Values>;
}

export interface FormProps<Values extends FieldValues> extends WithForm<Values> {
  gap?: ComponentProps<typeof Stack>['gap'];
  children: ReactNode;
}

/** A form on a page. A dialog is its own form: give it `onSubmit={form.submit}`. */
export function Form<Values extends FieldValues>({
  form,
  ...rest
}: FormProps<Values>): ReactElement {
  return (
    <FormProvider {...form}>
      <Stack as="form" noValidate onSubmit={form.submit} {...rest} />
    </FormProvider>
  );
}

/** Put it by the submit button, where the user is looking. */
export function FormFailure<Values extends FieldValues>({ form }: WithForm<Values>): ReactNode {
  return form.failure && <Callout tone="danger">{form.failure}</Callout>;
}

export function SubmitButton<Values extends FieldValues>({
  form,
  ...rest
}: WithForm<Values> & Omit<ButtonProps, 'form'>): ReactElement {
  return <Button type="submit" variant="primary" loading={form.formState.isSubmitting} {...rest} />;
}
