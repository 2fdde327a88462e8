import type { ReactNode } from 'react';
import { ErrorState } from '../../feedback/error-state';
import { NoAccess } from '../../feedback/no-access';
import { PageLoader } from '../../feedback/page-loader';
import { NotFound } from '../layout/not-found';
import type { Query } from './use-operation';

export interface LoadedProps<Data> {
  query: Pick<Query<Data>, 'data' | 'error' | 'isValidating'> & { mutate: () => unknown };
  /** Shown while loading, such as a skeleton. */
  placeholder?: ReactNode;
  notFound?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's content, or the reason there is none. A failed refresh keeps what is on screen. */
export function Loaded<Data>({
  query: { data, error, isValidating, mutate },
  placeholder = <PageLoader />,
  notFound = <NotFound />,
  children,
}: LoadedProps<Data>): ReactNode {
  if (error?.code === 403) return <NoAccess message={error.message} />;
  if (error?.code === 404) return notFound;
  if (data !== undefined) return children(data);
  if (!error || isValidating) return placeholder;
  return <ErrorState message={error.message} onRetry={() => mutate()} />;
}
