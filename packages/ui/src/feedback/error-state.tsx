import { useLingui } from '@lingui/react/macro';
import { RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../actions/button';
import { EmptyState, type EmptyStateProps } from './empty-state';

export interface ErrorStateProps extends Pick<EmptyStateProps, 'compact' | 'titleAs'> {
  title?: ReactNode;
  message?: ReactNode;
  onRetry?: () => void;
}

export function ErrorState({ title, message, onRetry, ...rest }: ErrorStateProps): ReactElement {
  const { t } = useLingui();
  return (
    <div role="alert">
      <EmptyState
        tone="danger"
        icon={<TriangleAlert />}
        title={title ?? t`This could not be loaded`}
        description={message}
        action={
          onRetry && <Button icon={<RotateCw />} onClick={() => onRetry()}>{t`Try again`}</Button>
        }
        {...rest}
      />
    </div>
  );
}
