import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../actions/button';
import { Callout } from '../feedback/callout';
import { Stack } from '../layout/stack';
import { Dialog } from './dialog';

export interface ConfirmDialogProps {
  open: boolean;
  onClose: () => void;
  /** The dialog waits for a promise and closes, or stays open to show why it was rejected. */
  onConfirm: () => unknown;
  title: ReactNode;
  description?: ReactNode;
  confirmLabel?: ReactNode;
  cancelLabel?: ReactNode;
  danger?: boolean;
  children?: ReactNode;
}

export function ConfirmDialog({
  onConfirm,
  onClose,
  confirmLabel,
  cancelLabel,
  danger,
  children,
  ...dialog
}: ConfirmDialogProps): ReactElement {
  const { t } = useLingui();
  const [isPending, setIsPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  function close(): void {
    setFailure(undefined);
    onClose();
  }

  async function confirm(): Promise<void> {
    setIsPending(true);
    try {
      await onConfirm();
      close();
    } catch (error) {
      setFailure((error instanceof Error && error.message) || t`That did not work. Try again.`);
    } finally {
      setIsPending(false);
    }
  }

  return (
    <Dialog
      {...dialog}
      role="alertdialog"
      size="sm"
      onClose={() => isPending || close()}
      footer={
        <>
          <Button disabled={isPending} onClick={close}>
            {cancelLabel ?? t`Cancel`}
          </Button>
          <Button variant={danger ? 'danger' : 'primary'} loading={isPending} onClick={confirm}>
            {confirmLabel ?? t`Confirm`}
          </Button>
        </>
      }
    >
      {(children || failure) && (
        <Stack gap={3}>
          {children}
          {failure && <Callout tone="danger">{failure}</Callout>}
        </Stack>
      )}
    </Dialog>
  );
}
