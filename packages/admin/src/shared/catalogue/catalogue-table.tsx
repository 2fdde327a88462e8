import { Row, Table, Td, type TdProps, Th, Tr, VisuallyHidden } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';

export interface Column<Entry> extends Pick<TdProps, 'hideBelow' | 'wrap'> {
  header: string;
  cell: (entry: Entry) => ReactNode;
}

export interface CatalogueTableProps<Entry> {
  label: string;
  entries: readonly Entry[];
  /** The first names the entry. */
  columns: Column<Entry>[];
  actions: (entry: Entry) => ReactNode;
}

const row = {
  // One endless word in a name must not push the actions out of view.
  '& > td:first-child *': { overflowWrap: 'anywhere' },
  // On a phone the name and the actions share the first line, and the other values follow.
  '@phone': {
    '&&&': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto' },
    '& > td': { gridColumn: '1 / -1', minWidth: 0 },
    '& > td:empty': { display: 'none !important' },
    '& > td:first-child': { gridArea: '1 / 1', paddingInlineEnd: 0 },
    '& > td:last-child': { gridArea: '1 / 2', paddingInline: '$2' },
  },
};

export function CatalogueTable<Entry extends { id: number }>({
  label,
  entries,
  columns,
  actions,
}: CatalogueTableProps<Entry>): ReactElement {
  const { t } = useLingui();
  return (
    <Table stacked label={label}>
      <thead>
        <tr>
          {columns.map(({ header, hideBelow }) => (
            <Th key={header} hideBelow={hideBelow}>
              {header}
            </Th>
          ))}
          <Th narrow>
            <VisuallyHidden>{t`Actions`}</VisuallyHidden>
          </Th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <Tr key={entry.id} css={row}>
            {columns.map(({ header, cell, ...look }, index) => (
              <Td key={header} label={index > 0 ? header : undefined} wrap={index === 0} {...look}>
                {cell(entry)}
              </Td>
            ))}
            <Td narrow>
              <Row gap={1} justify="end">
                {actions(entry)}
              </Row>
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
