import type { ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Badge, Inline, Select, Table, Td, Text, Th, Tr, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

type Fields = (string | null | undefined)[];

const samplesShown = 3;

interface ColumnTableProps {
  sheet: ResumeImport;
  fields: Fields;
  onChange: (fields: Fields) => void;
}

export function ColumnTable({ sheet, fields, onChange }: ColumnTableProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();

  /** A field belongs to one column, so choosing it here takes it from any other. */
  function choose(column: number, field: string | null): void {
    const others = fields.map((each) => (each === field ? null : each));
    onChange(others.map((each, index) => (index === column ? field : each)));
  }

  return (
    <Table label={t`Columns`} stacked>
      <thead>
        <tr>
          <Th>{t`Column in your file`}</Th>
          <Th>{t`First values`}</Th>
          <Th>{t`Import as`}</Th>
        </tr>
      </thead>
      <tbody>
        {sheet.columns.map(({ heading, samples }, index) => {
          if (!heading && samples.length === 0) return null;
          const number = format.number(index + 1);
          const name = heading || t`Column ${number}`;
          return (
            <Tr key={index}>
              <Td wrap>
                <Text as="bdi" weight="medium" tone={fields[index] ? 'default' : 'muted'}>
                  {name}
                </Text>
              </Td>
              <Td wrap>
                <Inline gap={1}>
                  {[...new Set(samples)].slice(0, samplesShown).map((sample) => (
                    <Badge key={sample} css={{ maxWidth: 200 }}>
                      <Text truncate dir="auto">
                        {sample}
                      </Text>
                    </Badge>
                  ))}
                </Inline>
              </Td>
              <Td css={{ width: 280 }}>
                <Select
                  clearable
                  aria-label={t`Import “${name}” as`}
                  placeholder={t`Not imported`}
                  options={sheet.fieldOptions}
                  value={fields[index]}
                  onChange={(field) => choose(index, field)}
                />
              </Td>
            </Tr>
          );
        })}
      </tbody>
    </Table>
  );
}
