import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { type CSS, LoadMore, styled } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import type { Moves } from '../../resumes';
import type { Bulk } from '../bulk/use-bulk';
import type { Paging } from '../paging/use-lists';
import { rowKeys } from './row-keys';
import { useVirtualRows } from './use-virtual-rows';

const Scroller = styled('div', {
  position: 'relative',
  flex: 1,
  minHeight: 0,
  overflowY: 'auto',
  overflowAnchor: 'none',
  scrollbarWidth: 'thin',
  '& > ul': { margin: 0, padding: 0, listStyle: 'none' },
  '& > ul > li': { paddingBlock: 3 },
});

export interface RowsProps<Row> {
  rows: Row[];
  total: number;
  paging: Paging;
  bulk: Bulk;
  /** Given within a job, whose steps are known. */
  moves?: Moves;
}

interface CardListProps<Row> extends RowsProps<Row> {
  css?: CSS;
  children: (resume: Row) => ReactNode;
}

const usualHeight = 110;

/** Any number of cards, of which only those near the view are drawn. */
export function CardList<Row extends ResumeRow>({
  rows,
  total,
  paging,
  bulk,
  moves,
  css,
  children,
}: CardListProps<Row>): ReactElement {
  const { scroller, drawn, gapAfter } = useVirtualRows(rows, paging, usualHeight);
  return (
    <Scroller ref={scroller} css={css} onKeyDown={rowKeys(rows, bulk, moves)}>
      <ul data-cards style={{ paddingBlockEnd: gapAfter }}>
        {drawn.map(({ resume, index, gapBefore, props }) => (
          <li
            key={resume.id}
            aria-posinset={index + 1}
            aria-setsize={total}
            style={{ marginBlockStart: gapBefore }}
            {...props}
          >
            {children(resume)}
          </li>
        ))}
      </ul>
      <LoadMore hasMore={paging.hasMore} loadMore={paging.loadMore} />
    </Scroller>
  );
}
