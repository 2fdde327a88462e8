import {
  type Question,
  type RecordRow,
  type RecordSection,
  recordSections,
} from '@jazb/core/application';
import type { ResumeDetails } from '@jazb/core/contract/resume-shapes';
import { labelText } from '@jazb/core/domain';
import { Badge, Inline, Row, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { AnswerText } from './answer-text';
import { Section } from './section';

const chipSections: RecordSection[] = ['skills', 'languages'];

interface RecordProps {
  /** The columns that this row has filled. */
  columns: Question[];
  row: RecordRow;
}

function answer(column: Question, row: RecordRow): ReactElement {
  return <AnswerText question={column} value={row[column.key] ?? null} />;
}

function Chip({ columns: [name, level], row }: RecordProps): ReactElement {
  return (
    <Badge as="li" css={{ paddingBlock: 3, gap: 6, fontSize: '$sm' }}>
      {name && <Text tone="default">{answer(name, row)}</Text>}
      {level && (
        <Text size="xs" weight="regular" css={{ flex: 'none' }}>
          {answer(level, row)}
        </Text>
      )}
    </Badge>
  );
}

function Years({ row }: { row: RecordRow }): ReactNode {
  const { t } = useLingui();
  const { digits } = useFormat();
  const [start, end] = [row.startYear, row.endYear ?? row.year].map((year) => year && digits(year));
  if (!start) return end;
  return end ? t`${start} to ${end}` : t`From ${start}`;
}

function Entry({ columns, row }: RecordProps): ReactElement {
  const [title, ...rest] = columns.filter(({ type }) => type !== 'year');
  return (
    <li>
      <Row justify="between" align="baseline">
        <Text weight="medium">{title && answer(title, row)}</Text>
        <Text size="xs" tone="faint" css={{ flex: 'none' }}>
          <Years row={row} />
        </Text>
      </Row>
      {rest.map((column) => (
        <Text key={column.key} as="div" size="sm" tone="muted">
          {answer(column, row)}
        </Text>
      ))}
    </li>
  );
}

function Records({ section, rows }: { section: RecordSection; rows: RecordRow[] }): ReactNode {
  const { i18n } = useLingui();
  if (rows.length === 0) return null;
  const { label, columns } = recordSections[section];
  const isChips = chipSections.includes(section);
  const Item = isChips ? Chip : Entry;
  const items = rows.map((row, index) => (
    <Item key={index} row={row} columns={columns.filter(({ key }) => row[key])} />
  ));
  return (
    <Section title={labelText(label, i18n)}>
      {isChips ? (
        <Inline as="ul" gap={1}>
          {items}
        </Inline>
      ) : (
        <Stack as="ul" gap={3}>
          {items}
        </Stack>
      )}
    </Section>
  );
}

export function AllRecords({ records }: Pick<ResumeDetails, 'records'>): ReactNode {
  return (Object.keys(recordSections) as RecordSection[]).map((section) => (
    <Records key={section} section={section} rows={records[section] ?? []} />
  ));
}
