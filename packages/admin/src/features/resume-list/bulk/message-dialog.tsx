import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SendDialog } from '../../messages';
import type { ActionProps } from './action-props';

export function MessageDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  return (
    <SendDialog
      selection={target.selection}
      subject={subject}
      onSent={(result) => report(result, (resumes) => t`Queued the message for ${resumes}`)}
      onClose={onClose}
    />
  );
}
