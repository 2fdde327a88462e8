import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import { Button } from '../../actions/button';
import { Stack } from '../../layout/stack';
import { ConfirmDialog } from '../../overlays/confirm-dialog';
import { Dialog, type DialogProps } from '../../overlays/dialog';
import { FormFailure, SubmitButton } from './form';
import type { OperationForm } from './use-operation-form';

export interface FormDialogProps<Values extends FieldValues>
  extends Omit<DialogProps, 'open' | 'footer' | 'onSubmit'> {
  form: OperationForm<Values>;
  /** "Save" by default. */
  submitLabel?: string;
  cancelLabel?: string;
  submitDisabled?: boolean;
  danger?: boolean;
}

/**
 * Open for as long as it is rendered, so each opening starts a new form. Only Cancel drops what was
 * typed without asking.
 */
export function FormDialog<Values extends FieldValues>({
  form,
  submitLabel,
  cancelLabel,
  submitDisabled,
  danger,
  children,
  onClose,
  ...dialog
}: FormDialogProps<Values>): ReactElement {
  const { t } = useLingui();
  const { isDirty } = form.formState;
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Dialog
        open
        {...dialog}
        onClose={isDirty ? () => setIsAsking(true) : onClose}
        onSubmit={form.submit}
        footer={
          <>
            <Button onClick={onClose}>{cancelLabel ?? t`Cancel`}</Button>
            <SubmitButton
              form={form}
              disabled={submitDisabled}
              variant={danger ? 'danger' : 'primary'}
            >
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
      <ConfirmDialog
        danger
        open={isAsking}
        title={t`Close without saving?`}
        description={t`What you have entered will be lost.`}
        confirmLabel={t`Close without saving`}
        cancelLabel={t`Keep editing`}
        onConfirm={onClose}
        onClose={() => setIsAsking(false)}
      />
    </>
  );
}
