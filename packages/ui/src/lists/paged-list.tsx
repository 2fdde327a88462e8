import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { ErrorState } from '../feedback/error-state';
import { PageLoader } from '../feedback/page-loader';
import { Stack } from '../layout/stack';
import { LoadMore, type LoadMoreProps } from './load-more';

export interface PagedListProps<Item extends { id: string | number }> extends LoadMoreProps {
  /** Every page so far, or nothing until the first arrives. */
  items: readonly Item[] | undefined;
  renderItem: (item: Item, index: number) => ReactNode;
  /** Shown when there are no items. */
  empty: ReactNode;
  /** Shown until the first page arrives. */
  placeholder?: ReactNode;
  /** Loads the first page again; `loadMore` by default. */
  onRetry?: () => void;
  gap?: ComponentProps<typeof Stack>['gap'];
  'aria-label'?: string;
}

export function PagedList<Item extends { id: string | number }>({
  items,
  renderItem,
  empty,
  placeholder = <PageLoader />,
  onRetry,
  gap = 2,
  'aria-label': label,
  ...paging
}: PagedListProps<Item>): ReactElement {
  const { error, loading, hasMore, loadMore } = paging;
  if (!items?.length) {
    if (error && !loading) return <ErrorState message={error} onRetry={onRetry ?? loadMore} />;
    if (!items || loading) return <>{placeholder}</>;
    if (!hasMore) return <>{empty}</>;
  }
  return (
    <div>
      <Stack as="ul" gap={gap} aria-label={label}>
        {items.map((item, index) => (
          <li key={item.id}>{renderItem(item, index)}</li>
        ))}
      </Stack>
      <LoadMore {...paging} />
    </div>
  );
}
