import type { Board } from '@jazb/core/contract/pipeline';
import { IconButton, Row, SegmentedControl, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Columns3, Rows3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSetSearchParams } from '../../shared';
import { FilterBar, type Filters, KeyboardHelp } from '../resume-list';
import { inCycleCount } from './board-columns';
import { useDisplay } from './use-display';

export function BoardToolbar({ board, filters }: { board: Board; filters: Filters }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const display = useDisplay();
  const setParams = useSetSearchParams();
  const show = (changes: Record<string, string | null>): void =>
    setParams({ stepId: null, view: null, ...changes }, { push: true });

  return (
    <FilterBar filters={filters} jobId={board.job.id} board={board}>
      <Row gap={1} css={{ '@phone': { flex: '1 1 100%' } }}>
        <KeyboardHelp onBoard={display === 'board'} />
        <SegmentedControl
          aria-label={t`Resumes to show`}
          value={display === 'archive' ? display : 'cycle'}
          onChange={(id) => show({ view: id === 'archive' ? id : null })}
          options={[
            { id: 'cycle', text: `${t`In the cycle`} (${format.number(inCycleCount(board))})` },
            { id: 'archive', text: `${t`Archive`} (${format.number(board.archive.total)})` },
          ]}
        />
        <IconButton
          label={t`Board view`}
          icon={<Columns3 />}
          aria-pressed={display === 'board'}
          onClick={() => display !== 'board' && show({ layout: null })}
          css={{ marginInlineStart: 'auto' }}
        />
        <IconButton
          label={t`Table view`}
          icon={<Rows3 />}
          aria-pressed={display === 'table'}
          onClick={() => display !== 'table' && show({ layout: 'table' })}
        />
      </Row>
    </FilterBar>
  );
}
