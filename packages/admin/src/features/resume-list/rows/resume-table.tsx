import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Checkbox, LoadMore, styled, Td, Th, VisuallyHidden } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { ResumeRowFrame } from '../../resumes';
import type { Filters } from '../filters/use-filters';
import type { RowsProps } from './card-list';
import { rowKeys } from './row-keys';
import { SelectBox } from './select-box';
import { type ColumnName, useColumns } from './use-columns';
import { useFittingColumns } from './use-fitting-columns';
import { useVirtualRows } from './use-virtual-rows';

const Scroller = styled('div', {
  position: 'relative',
  minHeight: 0,
  overflowY: 'auto',
  overflowAnchor: 'none',
  scrollPaddingBlockStart: 40,
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$surface',
  '& table': { width: '100%', tableLayout: 'fixed', borderSpacing: 0 },
  '& thead': { position: 'sticky', insetBlockStart: 0, zIndex: 2 },
  '& :is(th, td)': { paddingInline: '$2', overflow: 'hidden' },
  '& :is(th, td):first-child': { paddingInlineStart: '$3' },
  '& tr[data-index]:not([data-index="0"]) td': { borderBlockStart: '1px solid $border' },
  '& tr[data-index] td': { height: 52, paddingBlock: '$1' },
});

export interface TableLook {
  label: string;
  columns: ColumnName[];
  filters: Filters;
  /** A button at the end of each row. */
  action?: { width: number; render: (resume: ResumeRow) => ReactNode };
}

const usualHeight = 52;
const checkboxWidth = 38;

function Gap({ height }: { height: number }): ReactNode {
  return height > 0 && <ResumeRowFrame aria-hidden style={{ height }} />;
}

/** Scrolling renders the table again, and its rows' cells need not. */
const Cells = memo(function Cells({ resume, names }: { resume: ResumeRow; names: string }) {
  const columns = useColumns();
  return (names.split(' ') as ColumnName[]).map((name) => (
    <Td key={name}>{columns[name].cell(resume)}</Td>
  ));
});

export function ResumeTable({
  label,
  columns: names,
  filters: { sort, setSort },
  action,
  rows,
  total,
  paging,
  bulk,
  moves,
}: TableLook & RowsProps<ResumeRow>): ReactElement {
  const { t } = useLingui();
  const columns = useColumns();
  const { scroller, drawn, gapAfter } = useVirtualRows(rows, paging, usualHeight);
  const shown = useFittingColumns(names, scroller, checkboxWidth + (action?.width ?? 0));

  function headerOf(name: ColumnName): ReactElement {
    const { header, width, sorts = [] } = columns[name];
    const place = sorts.findIndex(([id]) => id === sort);
    const next = sorts[place + 1]?.[0] ?? 'moved';
    return (
      <Th
        key={name}
        style={{ width }}
        sort={sorts[place]?.[1]}
        onSort={sorts.length > 0 ? () => setSort(next) : undefined}
      >
        {header}
      </Th>
    );
  }

  return (
    <Scroller ref={scroller} onKeyDown={rowKeys(rows, bulk, moves)}>
      <table aria-label={label} aria-rowcount={total + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <Th style={{ width: checkboxWidth }}>
              <Checkbox
                aria-label={t`Select all`}
                value={bulk.isEverything}
                indeterminate={Boolean(bulk.target) && !bulk.isEverything}
                onChange={() => (bulk.target ? bulk.clear() : bulk.selectAll())}
              />
            </Th>
            {shown.map(headerOf)}
            {action && (
              <Th style={{ width: action.width }}>
                <VisuallyHidden>{t`Actions`}</VisuallyHidden>
              </Th>
            )}
          </tr>
        </thead>
        <tbody>
          {drawn.map(({ resume, index, gapBefore, props }) => (
            <Fragment key={resume.id}>
              <Gap height={gapBefore} />
              <ResumeRowFrame
                interactive
                selected={bulk.has(resume)}
                aria-rowindex={index + 2}
                {...props}
              >
                <Td>
                  <SelectBox resume={resume} rows={rows} bulk={bulk} />
                </Td>
                <Cells resume={resume} names={shown.join(' ')} />
                {action && <Td align="end">{action.render(resume)}</Td>}
              </ResumeRowFrame>
            </Fragment>
          ))}
          <Gap height={gapAfter} />
        </tbody>
      </table>
      <LoadMore hasMore={paging.hasMore} loadMore={paging.loadMore} />
    </Scroller>
  );
}
