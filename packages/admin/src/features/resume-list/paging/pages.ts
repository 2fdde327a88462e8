// A list is kept as the pages it came in, so that a refresh deep in 5,000 resumes reads two pages
// and not fifty. The others are left stale, and are read again when they come near the view.
import { limits } from '@jazb/core/domain';

export interface Page<Row> {
  data: Row[];
  nextCursor: string | null;
  total: number;
  askedAt: number;
}

export type Pages<Row> = [Page<Row>, ...Page<Row>[]];

interface Identified {
  id: number;
}

/** A row that came in two pages stands where the later answer put it. */
export function rowsOf<Row extends Identified>(pages: Pages<Row>): Row[] {
  const byAge = [...pages].sort((a, b) => a.askedAt - b.askedAt);
  const latest = new Map(byAge.flatMap(({ data }) => data.map((row) => [row.id, row])));
  return pages.flatMap(({ data }) => data.filter((row) => latest.get(row.id) === row));
}

function holdsAny({ data }: Page<Identified>, ids: ReadonlySet<number>): boolean {
  return data.some(({ id }) => ids.has(id));
}

export function isStaleAt(pages: Pages<Identified>, inView: ReadonlySet<number>): boolean {
  return pages.some((page) => page.askedAt < pages[0].askedAt && holdsAny(page, inView));
}

/** The list under its new first page, with the pages in view read again. */
export async function refreshed<Row extends Identified>(
  first: Page<Row>,
  before: Page<Row>[],
  inView: ReadonlySet<number>,
  readPage: (cursor: string) => Promise<Page<Row>>,
): Promise<Pages<Row>> {
  const lastInView = before.map((page) => holdsAny(page, inView)).lastIndexOf(true);
  // After a bulk change too little of the old pages is true to build on.
  const isUpheaval = Math.abs(first.total - (before[0]?.total ?? 0)) >= limits.pageSize;
  const pages: Pages<Row> = [first];
  let cursor = first.nextCursor;
  for (const [index, old] of before.entries()) {
    if (index === 0) continue;
    if (!cursor || (isUpheaval && index > lastInView)) break;
    const page = isUpheaval || holdsAny(old, inView) ? await readPage(cursor) : old;
    pages.push(page);
    cursor = page.nextCursor;
  }
  return pages;
}
