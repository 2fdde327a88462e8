import { Card, LoadMore, Skeleton, Stack } from '@jazb/ui';
import { Loaded, type PagedQuery } from '@jazb/ui/app';
import type { ReactElement, ReactNode } from 'react';
import { CatalogueTable, type Column } from './catalogue-table';

export interface PagedTableProps<Entry> {
  label: string;
  pages: PagedQuery<Entry>;
  columns: Column<Entry>[];
  actions?: (entry: Entry) => ReactNode;
  empty: ReactNode;
}

export function PagedTable<Entry extends { id: number }>({
  pages: { query, paging },
  actions = () => null,
  empty,
  ...table
}: PagedTableProps<Entry>): ReactElement {
  return (
    <Loaded query={query} placeholder={<Skeleton height={200} />}>
      {({ data }) =>
        data.length === 0 ? (
          <Card>{empty}</Card>
        ) : (
          <Stack>
            <CatalogueTable {...table} entries={data} actions={actions} />
            <LoadMore {...paging} />
          </Stack>
        )
      }
    </Loaded>
  );
}
