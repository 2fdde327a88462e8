import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { ConfirmDialog, type ConfirmDialogProps } from './confirm-dialog';

export interface DeleteDialogProps extends Omit<ConfirmDialogProps, 'title' | 'danger'> {
  /** What is being deleted, for the default title. */
  name?: string;
  title?: ReactNode;
}

export function DeleteDialog({
  name,
  title,
  description,
  confirmLabel,
  cancelLabel,
  ...rest
}: DeleteDialogProps): ReactElement {
  const { t } = useLingui();
  const question = name ? (
    <Trans>
      Delete “<bdi>{name}</bdi>”?
    </Trans>
  ) : (
    t`Delete this item?`
  );
  return (
    <ConfirmDialog
      danger
      title={title ?? question}
      description={description ?? t`This cannot be undone.`}
      confirmLabel={confirmLabel ?? t`Yes, delete`}
      cancelLabel={cancelLabel ?? t`Return`}
      {...rest}
    />
  );
}
