import type { ReactElement, ReactNode } from 'react';
import { LoadMore } from '../../lists/load-more';
import { Loaded, type LoadedProps } from './loaded';
import type { PagedQuery } from './use-paged-operation';

export interface LoadedPagesProps<Row>
  extends Pick<LoadedProps<unknown>, 'placeholder' | 'notFound'> {
  pages: PagedQuery<Row>;
  empty: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

/** The rows of every page so far, with the way to the next one. */
export function LoadedPages<Row>({
  pages: { query, paging },
  empty,
  children,
  ...states
}: LoadedPagesProps<Row>): ReactElement {
  return (
    <Loaded query={query} {...states}>
      {({ data }) =>
        data.length === 0 ? (
          empty
        ) : (
          <div>
            {children(data)}
            <LoadMore {...paging} />
          </div>
        )
      }
    </Loaded>
  );
}
