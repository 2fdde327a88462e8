import {
  getWaitingRowsLink,
  type ImportRowStatus,
  listImportRows,
  type ResumeImport,
} from '@jazb/core/contract/spreadsheets';
import { Inline, LoadMore, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { call, Loaded, usePagedOperation } from '../../shared';
import { DownloadButton } from './download-button';
import { PreviewTable } from './preview-table';
import { WaitingTable } from './waiting-table';

interface RowListProps {
  sheet: ResumeImport;
  status: ImportRowStatus;
}

export function RowList({ sheet, status }: RowListProps): ReactElement {
  const { t } = useLingui();
  const { id } = sheet;
  const { query, paging } = usePagedOperation(listImportRows, { id, status }, { fresh: true });
  const explanations = {
    ready: t`This is how the rows were read. They go to the job's first step, and nobody is sent a message.`,
    waiting: t`These rows are not added until they are fixed: here, or in Excel and then imported again.`,
    skipped: t`These rows are skipped, and change no resume.`,
    added: t`These rows are now resumes in the job.`,
  };
  const Rows = status === 'waiting' ? WaitingTable : PreviewTable;
  return (
    <Stack gap={3}>
      <Inline justify="between">
        <Text size="sm" tone="muted">
          {explanations[status]}
        </Text>
        {status === 'waiting' && (
          <DownloadButton getLink={() => call(getWaitingRowsLink, { id })}>
            {t`Download these rows`}
          </DownloadButton>
        )}
      </Inline>
      <Loaded query={query}>{({ data }) => <Rows sheet={sheet} rows={data} />}</Loaded>
      <LoadMore {...paging} />
    </Stack>
  );
}
