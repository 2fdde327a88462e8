import type { ReportRow, ReportSection } from '@jazb/core/contract/reports';
import { type CSS, styled, Table, Td, Th, Tr } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FigureText } from './figure';

const mostColumnsOnPhone = 3;

const insideCard: CSS = {
  border: 0,
  borderRadius: 0,
  '& thead th': { backgroundColor: 'transparent', whiteSpace: 'normal', lineHeight: '$tight' },
  '& th, & td': { paddingInline: '$2' },
  '& td': { textAlign: 'end' },
  '& tr > :first-child': { paddingInlineStart: 0 },
};

const RowName = styled('th', {
  width: '46%',
  paddingBlock: '$2',
  fontWeight: '$regular',
  textAlign: 'start',
  overflowWrap: 'anywhere',
  variants: {
    isStacked: {
      true: { width: '32%', '@phone': { display: 'block', width: 'auto', fontWeight: '$bold' } },
    },
  },
});

const Bar = styled('span', {
  display: 'block',
  height: 8,
  marginBlockStart: 2,
  borderRadius: '$sm',
  backgroundColor: '$focus',
});

/** A breakdown's table is its chart too: each row has a bar for the charted column. */
export function SectionTable({
  section,
  limit,
}: {
  section: ReportSection;
  limit?: number;
}): ReactElement {
  const { t } = useLingui();
  const { title, heading, shape, charted, columns, rows } = section;
  const lengthOf = ({ figures }: ReportRow): number => figures[charted[0] ?? '']?.value ?? 0;
  const longest = Math.max(...rows.map(lengthOf));
  const isStacked = columns.length > mostColumnsOnPhone;

  return (
    <Table label={t`Table: ${title}`} stacked={isStacked} css={insideCard}>
      <thead>
        <tr>
          <Th>{heading}</Th>
          {columns.map((column) => (
            <Th key={column.id} align="end">
              {column.title}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, limit).map((row) => (
          <Tr key={row.id}>
            <RowName scope="row" isStacked={isStacked}>
              <bdi>{row.label}</bdi>
              {shape === 'breakdown' && lengthOf(row) > 0 && (
                <Bar style={{ width: `max(3px, ${(lengthOf(row) / longest) * 100}%)` }} />
              )}
            </RowName>
            {columns.map(({ id, title, unit }) => (
              <Td key={id} label={title} align="end">
                <FigureText
                  figure={row.figures[id]}
                  unit={unit}
                  subject={`${row.label}, ${title}`}
                />
              </Td>
            ))}
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
