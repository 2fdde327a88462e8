import { Button, Dialog, type DialogProps, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import { FormFailure, SubmitButton } from '../forms/form';
import type { OperationForm } from '../forms/use-operation-form';

export interface FormDialogProps<Values extends FieldValues>
  extends Omit<DialogProps, 'open' | 'footer' | 'onSubmit'> {
  form: OperationForm<Values>;
  /** "Save" by default. */
  submitLabel?: string;
  danger?: boolean;
}

/** Open for as long as it is rendered, so each opening starts a new form. */
export function FormDialog<Values extends FieldValues>({
  form,
  submitLabel,
  danger,
  children,
  ...dialog
}: FormDialogProps<Values>): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog
      open
      {...dialog}
      onSubmit={form.submit}
      footer={
        <>
          <Button onClick={dialog.onClose}>{t`Cancel`}</Button>
          <SubmitButton form={form} variant={danger ? 'danger' : 'primary'}>
            {submitLabel ?? t`Save`}
          </SubmitButton>
        </>
      }
    >
      <FormProvider {...form}>
        <Stack>
          {children}
          <FormFailure form={form} />
        </Stack>
      </FormProvider>
    </Dialog>
  );
}
