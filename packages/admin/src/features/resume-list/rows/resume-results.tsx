import type { Board } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Skeleton, Stack, useBreakpoint } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import { Loaded, useIdParam } from '../../../shared';
import type { Moves } from '../../resumes';
import { BulkBar } from '../bulk/bulk-bar';
import { type Bulk, useBulk } from '../bulk/use-bulk';
import type { Filter } from '../filters/filter-params';
import { NoMatches } from '../no-matches';
import { ListPanel } from '../paging/list-panel';
import type { FoundResume, ResumeList } from '../paging/use-resume-list';
import { CardList } from './card-list';
import { ListCard } from './list-card';
import { ResumeTable, type TableLook } from './resume-table';
import { SearchHit } from './search-hit';
import { useCardFocus } from './use-card-focus';

interface ResumeResultsProps extends Omit<TableLook, 'action'> {
  list: ResumeList;
  /** What the list was asked with, the screen's fixed parts included. */
  filter: Filter;
  /** Shown when there is nothing, and no filter is to blame. */
  empty: ReactNode;
  action?: { width: number; render: (resume: ResumeRow, bulk: Bulk) => ReactNode };
  /** Each resume with the passages that the search found, in place of a table. */
  showsPassages?: boolean;
  isPool?: boolean;
  board?: Board;
  moves?: Moves;
}

const noRows: FoundResume[] = [];

const placeholder = (
  <Stack gap={2}>
    {[1, 2, 3, 4, 5, 6].map((row) => (
      <Skeleton key={row} height={48} />
    ))}
  </Stack>
);

/** A list of resumes with its selection and side panel. It fills a page whose layout is `full`. */
export function ResumeResults({
  list: { query, paging },
  filter,
  empty,
  action,
  showsPassages,
  isPool,
  board,
  moves,
  ...look
}: ResumeResultsProps): ReactElement {
  const { rows = noRows, total = 0, totalIsCapped } = query.data ?? {};
  const bulk = useBulk({ filter, rows, total, totalIsCapped }, { board, isPool });
  const [resumeId] = useIdParam('resumeId');
  const hasRoomForTable = useBreakpoint('md');
  const keepFocus = useCardFocus();
  const { filters, columns } = look;
  const listed = { rows, total, paging, bulk, moves };

  function results(): ReactNode {
    if (rows.length === 0 && !paging.hasMore) {
      return filters.isFiltered ? <NoMatches filters={filters} /> : empty;
    }
    if (showsPassages) {
      return (
        <CardList {...listed}>
          {(row) => <SearchHit resume={row} rows={rows} bulk={bulk} />}
        </CardList>
      );
    }
    if (hasRoomForTable) {
      const rowAction = action && {
        ...action,
        render: (row: ResumeRow) => action.render(row, bulk),
      };
      return <ResumeTable {...look} {...listed} action={rowAction} />;
    }
    return (
      <CardList {...listed}>
        {(row) => (
          <ListCard resume={row} rows={rows} bulk={bulk} columns={columns}>
            {action?.render(row, bulk)}
          </ListCard>
        )}
      </CardList>
    );
  }

  return (
    <>
      {/* Another filter or order starts at the top. */}
      <Stack key={filters.query} grow gap={0} css={{ minHeight: 160 }} {...keepFocus}>
        <Loaded
          query={query}
          placeholder={placeholder}
          notFound={<NoMatches filters={filters} isGone />}
        >
          {results}
        </Loaded>
      </Stack>
      <BulkBar bulk={bulk} />
      {resumeId && <ListPanel resumeId={resumeId} rows={rows} paging={paging} />}
    </>
  );
}
