import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SendTestDialog } from '../../sittings';
import type { ActionProps } from './action-props';

export function TestDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  return (
    <SendTestDialog
      selection={target.selection}
      subject={subject}
      onSent={(result) => report(result, (resumes) => t`Attached the test to ${resumes}`)}
      onClose={onClose}
    />
  );
}
