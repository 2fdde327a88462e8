import { useLingui } from '@lingui/react/macro';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { EmptyState, type EmptyStateProps } from './empty-state';

export interface NoAccessProps extends Pick<EmptyStateProps, 'action' | 'compact' | 'titleAs'> {
  /** The server's reason, when it gave one. */
  message?: ReactNode;
}

export function NoAccess({ message, ...rest }: NoAccessProps): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState
      tone="warning"
      icon={<LockKeyhole />}
      title={message || t`No access to this section`}
      description={t`If you need it, ask a senior user of your company.`}
      {...rest}
    />
  );
}
