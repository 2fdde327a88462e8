import {
  getUploadBatch,
  getUploadRowLink,
  removeUploadRow,
  type UploadRow,
} from '@jazb/core/contract/mass-upload';
import {
  Box,
  Card,
  ConfirmDialog,
  Drawer,
  EmptyState,
  SegmentedControl,
  Stack,
  styled,
  useBreakpoint,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  call,
  read,
  revalidate,
  useIdParam,
  useSearchParam,
  useSetSearchParams,
} from '../../shared';
import { FileViewer } from '../resumes';
import { RowForm } from './row-form';
import { needsFixing, RowList } from './row-list';
import type { RowEdits } from './use-row-edits';

const Panes = styled(Card, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  overflow: 'hidden',
  '@lg': {
    flex: 1,
    gridTemplateColumns: 'minmax(200px, 3fr) minmax(230px, 3.2fr) minmax(0, 5.5fr)',
    gridTemplateRows: 'minmax(0, 1fr)',
    minHeight: 320,
    '& > * + *': { borderInlineStart: '1px solid $border' },
  },
});

export function ReviewPanes({ rows, edits }: { rows: UploadRow[]; edits: RowEdits }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const isWide = useBreakpoint('lg');
  const [rowId, setRowId] = useIdParam('rowId');
  const [show] = useSearchParam('show');
  const setParams = useSetSearchParams();
  const [focusId, setFocusId] = useState<number>();
  const [doomed, setDoomed] = useState<UploadRow>();
  const toFix = rows.filter(needsFixing);
  const isFixing = show === 'problems';
  // The open row stays listed while it is being put right.
  const shown = rows.filter((each) => !isFixing || needsFixing(each) || each.id === rowId);
  const row = rows.find(({ id }) => id === rowId) ?? (isWide ? shown[0] : undefined);
  const next = shown.find(({ id }) => row && id > row.id) ?? shown.find((each) => each !== row);
  const [all, problems] = [format.number(rows.length), format.number(toFix.length)];

  function open(id: number): void {
    setFocusId(undefined);
    setRowId(id);
  }

  function goOn(): void {
    setFocusId(next?.id);
    setRowId(next?.id ?? null);
  }

  async function remove(): Promise<void> {
    if (doomed) await call(removeUploadRow, { id: doomed.id }, { quiet: true });
    goOn();
    await revalidate(getUploadBatch);
  }

  const details = row && (
    <>
      {/* Holds the row open, so that mending it does not swap it for the next. */}
      <Box css={{ overflowY: 'auto' }} onFocus={() => rowId === row.id || setRowId(row.id)}>
        <RowForm
          key={row.id}
          row={row}
          edits={edits}
          takesFocus={focusId === row.id}
          onNext={goOn}
          onOpen={open}
          onRemove={() => setDoomed(row)}
        />
      </Box>
      <FileViewer
        key={row.id}
        file={{ name: row.fileName, type: 'application/pdf' }}
        source={{
          link: async (download) => (await read(getUploadRowLink, { id: row.id, download })).url,
        }}
      />
    </>
  );

  return (
    <>
      <Panes padding="none">
        <Stack gap={0} css={{ minHeight: 0 }}>
          <Box css={{ padding: '$2', borderBlockEnd: '1px solid $border' }}>
            <SegmentedControl
              fullWidth
              size="sm"
              aria-label={t`Files to show`}
              value={isFixing ? 'problems' : 'all'}
              options={[
                { id: 'all', text: t`All (${all})` },
                { id: 'problems', text: t`To fix (${problems})` },
              ]}
              onChange={(id) => setParams({ show: id === 'all' ? null : id, rowId: null })}
            />
          </Box>
          <RowList rows={shown} openId={row?.id} onOpen={open} />
          {isFixing && shown.length === 0 && (
            <EmptyState
              compact
              tone="success"
              icon={<CircleCheck />}
              title={t`Nothing is left to fix`}
            />
          )}
        </Stack>
        {isWide && details}
      </Panes>
      <Drawer
        flush
        open={!isWide && Boolean(row)}
        title={t`Candidate's details`}
        onClose={() => setRowId(null)}
      >
        <div>{details}</div>
      </Drawer>
      <ConfirmDialog
        danger
        open={Boolean(doomed)}
        title={t`Remove this file from the upload?`}
        description={<bdi>{doomed?.fileName}</bdi>}
        confirmLabel={t`Remove`}
        onConfirm={remove}
        onClose={() => setDoomed(undefined)}
      />
    </>
  );
}
