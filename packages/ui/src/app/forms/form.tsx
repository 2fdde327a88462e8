import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import { Button, type ButtonProps } from '../../actions/button';
import { Callout } from '../../feedback/callout';
import { Stack } from '../../layout/stack';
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

/** Until the user acts again, since something that loads late above it would push it out of sight. */
function keepInView(element: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => element.scrollIntoView({ block: 'nearest' }));
  observer.observe(element.parentElement ?? element);
  const acts = ['pointerdown', 'keydown', 'wheel'];
  const stop = (): void => {
    observer.disconnect();
    for (const act of acts) removeEventListener(act, stop, true);
  };
  for (const act of acts) addEventListener(act, stop, true);
  return stop;
}

/** Put it by the submit button. That may be pinned below a long form, so it scrolls into view. */
export function FormFailure<Values extends FieldValues>({ form }: WithForm<Values>): ReactNode {
  return (
    form.failure && (
      <div ref={keepInView} style={{ scrollMarginBlock: 80 }}>
        <Callout tone="danger">{form.failure}</Callout>
      </div>
    )
  );
}

export function SubmitButton<Values extends FieldValues>({
  form,
  ...rest
}: WithForm<Values> & Omit<ButtonProps, 'form'>): ReactElement {
  return <Button type="submit" variant="primary" loading={form.formState.isSubmitting} {...rest} />;
}
