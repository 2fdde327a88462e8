import { type RefObject, useLayoutEffect, useState } from 'react';
import { type ColumnName, useColumns } from './use-columns';

/** A name shares its cell with the marks for notes, tests and the file. */
const leastCandidateWidth = 230;

/** The columns that give way when there is no room, the first to go first. */
const expendable: ColumnName[] = ['source', 'rejected', 'lastStep', 'received', 'assignee', 'tags'];

/** As many of the columns as the element has room for, beside `takenWidth` of other cells. */
export function useFittingColumns(
  names: ColumnName[],
  element: RefObject<HTMLElement | null>,
  takenWidth: number,
): ColumnName[] {
  const columns = useColumns();
  const [width, setWidth] = useState(Number.POSITIVE_INFINITY);
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return;
    const measure = (): void => setWidth(frame.offsetWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    measure();
    return () => observer.disconnect();
  }, [element]);

  let shown = names;
  for (const dropped of expendable) {
    const needed = shown.reduce(
      (sum, name) => sum + (columns[name].width ?? leastCandidateWidth),
      0,
    );
    if (takenWidth + needed <= width) break;
    shown = shown.filter((name) => name !== dropped);
  }
  return shown;
}
