import { type Board, getBoard } from '@jazb/core/contract/pipeline';
import { Inline, Row, SearchInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useOperation } from '../../../shared';
import { FilterChips } from './filter-chips';
import { FilterMenu } from './filter-menu';
import { SortMenu } from './sort-menu';
import { useAnswerFacets } from './use-answer-facets';
import { useCandidateFacets } from './use-candidate-facets';
import type { Filters } from './use-filters';
import { usePlaceFacets } from './use-place-facets';
import { useProgressFacets } from './use-progress-facets';
import { useReportFacets } from './use-report-facets';
import { useReviewFacets } from './use-review-facets';
import { useTestFacets } from './use-test-facets';
import { ViewsMenu } from './views-menu';

interface FilterBarProps {
  filters: Filters;
  /** The job that the screen is fixed to. */
  jobId?: number;
  /** That job's board, for its steps and questions. */
  board?: Board;
  /** The page has a search box of its own. */
  withoutSearch?: boolean;
  /** At the far end, or on a line above when there is no room. */
  children?: ReactNode;
}

export function FilterBar({
  filters,
  jobId,
  board: fixedBoard,
  withoutSearch,
  children,
}: FilterBarProps): ReactElement {
  const { t } = useLingui();
  const { filter, change, clear } = filters;
  const [isChoosing, setChoosing] = useState(false);
  const chosenBoard = useOperation(getBoard, filter.jobId ? { id: filter.jobId } : null).data;
  const board = fixedBoard ?? chosenBoard;
  const facets = [
    ...usePlaceFacets(filters, board?.steps),
    ...useReviewFacets(filters),
    ...useProgressFacets(filters, isChoosing),
    ...useTestFacets(filters),
    ...useCandidateFacets(filters, isChoosing),
    ...useAnswerFacets(filters, board?.job.customFields ?? []),
    ...useReportFacets(filters),
  ];

  return (
    <>
      <Inline justify="between" css={{ flex: 'none', flexWrap: 'wrap-reverse' }}>
        <Row css={{ flex: withoutSearch ? 'none' : '1 1 480px' }}>
          {!withoutSearch && (
            <SearchInput
              value={filter.q}
              onChange={(q) => change({ q })}
              placeholder={t`Search the resumes`}
              css={{ flex: 1, minWidth: 0, '@md': { maxWidth: 260 } }}
            />
          )}
          <FilterMenu facets={facets} open={isChoosing} onOpenChange={setChoosing} />
          <SortMenu filters={filters} />
          <ViewsMenu filters={filters} jobId={jobId} />
        </Row>
        {children}
      </Inline>
      <FilterChips facets={facets} onClear={() => clear({ keepsSearch: true })} />
    </>
  );
}
