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
      onSent={(result, hasInvitation) =>
        report(result, (resumes) =>
          hasInvitation
            ? t`The test is on its way to ${resumes}`
            : t`Attached the test to ${resumes}`,
        )
      }
      onClose={onClose}
    />
  );
}
