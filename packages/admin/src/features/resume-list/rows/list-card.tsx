import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Row, Stack, Text } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import { useListFormat } from '../../../shared';
import { OneLine, StepBadge } from '../../resumes';
import type { Bulk } from '../bulk/use-bulk';
import { CardFace, CardFrame, CardName } from './card-face';
import { SelectBox } from './select-box';
import type { ColumnName } from './use-columns';

interface ListCardProps {
  resume: ResumeRow;
  rows: ResumeRow[];
  bulk: Bulk;
  columns: ColumnName[];
  children?: ReactNode;
}

/** A table's row where there is no room for a table. */
export function ListCard({ resume, rows, bulk, columns, children }: ListCardProps): ReactElement {
  const listOf = useListFormat();
  return (
    <CardFrame selected={bulk.has(resume)}>
      <Row>
        <SelectBox resume={resume} rows={rows} bulk={bulk} />
        <CardName resume={resume} />
        {columns.includes('step') && <StepBadge resume={resume} />}
      </Row>
      {columns.includes('job') && <OneLine size="xs" tone="accent" text={resume.job.title} />}
      <CardFace resume={resume} />
      {columns.includes('reasons') && (
        <Text as="p" size="xs" tone="danger">
          {listOf(resume.rejectReasons.map(({ name }) => name))}
        </Text>
      )}
      {children && (
        <Stack gap={1} css={{ marginBlockStart: '$2' }}>
          {children}
        </Stack>
      )}
    </CardFrame>
  );
}
