import type { ImportRow, ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Badge, Button, Inline, Stack, Table, Td, Text, Th, Tr, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { fieldName } from './field-name';
import { FixRowDialog } from './fix-row-dialog';

function nameIn({ values }: ImportRow): string {
  const names = values.filter(({ field }) => field === 'firstName' || field === 'lastName');
  return names.map(({ typed }) => typed.slice(0, 60)).join(' ');
}

function Problems({ sheet, row }: { sheet: ResumeImport; row: ImportRow }): ReactElement {
  const faulty = row.values.filter(({ problem }) => problem);
  return (
    <Stack as="ul" gap={1}>
      {faulty.map(({ field, typed, problem }) => (
        <Inline as="li" key={field} css={{ rowGap: 0 }}>
          <Text weight="medium">{fieldName(sheet, field)}</Text>
          {typed && (
            <Badge tone="danger" css={{ maxWidth: 220 }}>
              <Text truncate dir="auto">
                {typed}
              </Text>
            </Badge>
          )}
          <Text size="sm" tone="muted">
            {problem}
          </Text>
        </Inline>
      ))}
    </Stack>
  );
}

interface WaitingTableProps {
  sheet: ResumeImport;
  rows: ImportRow[];
}

export function WaitingTable({ sheet, rows }: WaitingTableProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [fixing, setFixing] = useState<ImportRow>();
  return (
    <>
      <Table label={t`Rows`} stacked>
        <thead>
          <tr>
            <Th narrow>{t`Row`}</Th>
            <Th>{t`Candidate`}</Th>
            <Th>{t`What is wrong`}</Th>
            <Th narrow>{t`Actions`}</Th>
          </tr>
        </thead>
        <tbody>
          {rows.map((each) => {
            const row = format.digits(each.id);
            return (
              <Tr key={each.id}>
                <Td label={t`Row`}>
                  <Text tone="muted">{row}</Text>
                </Td>
                <Td label={t`Candidate`}>
                  <bdi>{nameIn(each)}</bdi>
                </Td>
                <Td wrap>
                  <Problems sheet={sheet} row={each} />
                </Td>
                <Td>
                  <Button size="sm" aria-label={t`Fix row ${row}`} onClick={() => setFixing(each)}>
                    {t`Fix`}
                  </Button>
                </Td>
              </Tr>
            );
          })}
        </tbody>
      </Table>
      {fixing && <FixRowDialog sheet={sheet} row={fixing} onClose={() => setFixing(undefined)} />}
    </>
  );
}
