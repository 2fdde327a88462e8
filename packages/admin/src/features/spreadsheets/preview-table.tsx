import { rialsPerToman } from '@jazb/core';
import type { ImportRow, ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Table, Td, Text, Th, Tr, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { fieldName } from './field-name';

type RowValue = ImportRow['values'][number];

const oneLine = { width: 'fit-content', maxWidth: 240 };

function Value({ value: { field, read, typed, problem } }: { value: RowValue }): ReactElement {
  const format = useNumberFormat();
  function shown(): string {
    if (problem || read === null) return problem ? typed : '';
    if (typeof read === 'string') return /^[\d/]+$/.test(read) ? format.digits(read) : read;
    return field === 'expectedSalary' ? format.tomans(read * rialsPerToman) : format.number(read);
  }
  const leftOut = problem && ({ as: 'del', tone: 'faint', title: problem } as const);
  return (
    <Text truncate dir="auto" css={oneLine} {...leftOut}>
      {shown()}
    </Text>
  );
}

interface PreviewTableProps {
  sheet: ResumeImport;
  rows: ImportRow[];
}

export function PreviewTable({ sheet, rows }: PreviewTableProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const areSkipped = rows[0]?.status === 'skipped';

  function whySkipped({ sameAsRow }: ImportRow): string {
    const row = format.digits(sameAsRow ?? '');
    return sameAsRow ? t`Same mobile number as row ${row}` : t`Already in this job`;
  }

  return (
    <Table label={t`Rows`}>
      <thead>
        <tr>
          <Th narrow>{t`Row`}</Th>
          {areSkipped && <Th>{t`Reason`}</Th>}
          {rows[0]?.values.map(({ field }) => (
            <Th key={field}>{fieldName(sheet, field)}</Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Tr key={row.id}>
            <Td>
              <Text tone="muted">{format.digits(row.id)}</Text>
            </Td>
            {areSkipped && <Td>{whySkipped(row)}</Td>}
            {row.values.map((value) => (
              <Td key={value.field}>
                <Value value={value} />
              </Td>
            ))}
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
