import { useLingui } from '@lingui/react/macro';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState, type EmptyStateProps } from '../../feedback/empty-state';

/** For a record that is not there, or an address with no id in it. */
export function NotFound(props: Partial<EmptyStateProps>): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState
      tone="neutral"
      icon={<SearchX />}
      title={t`This could not be found`}
      description={t`It may have been deleted, or the address may be wrong.`}
      {...props}
    />
  );
}
