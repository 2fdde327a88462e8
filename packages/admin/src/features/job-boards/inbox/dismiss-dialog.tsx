import { dismissBoardMails, listBoardMails } from '@jazb/core/contract/board-inbox';
import { ConfirmDialog } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { call, revalidate } from '../../../shared';

interface DismissDialogProps {
  ids: number[];
  onDismissed?: () => void;
  onClose: () => void;
}

export function DismissDialog({ ids, onDismissed, onClose }: DismissDialogProps): ReactElement {
  const { t } = useLingui();
  const count = ids.length;

  async function dismiss(): Promise<void> {
    await call(dismissBoardMails, { ids }, { quiet: true });
    onDismissed?.();
    await revalidate(listBoardMails);
  }

  return (
    <ConfirmDialog
      open
      danger
      title={t`${plural(count, { one: 'Dismiss # mail?', other: 'Dismiss # mails?' })}`}
      description={t`The copy in Jazb is deleted, and is not read again. The original stays in the mailbox.`}
      confirmLabel={t({ message: 'Dismiss', context: 'mail' })}
      onConfirm={dismiss}
      onClose={onClose}
    />
  );
}
