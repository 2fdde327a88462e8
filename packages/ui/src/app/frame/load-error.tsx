import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ErrorState } from '../../feedback/error-state';

export function LoadError(): ReactElement {
  const { t } = useLingui();
  return (
    <ErrorState
      titleAs="h1"
      title={t`This page could not be loaded`}
      message={t`Check your connection and try again.`}
      // A browser remembers a failed import, and a new release renames the parts: start afresh.
      onRetry={() => window.location.reload()}
    />
  );
}
