import { Card, Skeleton } from '@jazb/ui';
import { LoadedPages, type PagedQuery } from '@jazb/ui/app';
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
  pages,
  actions = () => null,
  empty,
  ...table
}: PagedTableProps<Entry>): ReactElement {
  return (
    <LoadedPages pages={pages} placeholder={<Skeleton height={200} />} empty={<Card>{empty}</Card>}>
      {(rows) => <CatalogueTable {...table} entries={rows} actions={actions} />}
    </LoadedPages>
  );
}
