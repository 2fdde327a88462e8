import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/resumes';
import { and, not, type SQL } from 'drizzle-orm';
import { type Order, pagerOf } from '../../platform/database/ordered-paging';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { firstMatches, type Lookup, lookUp, type Wanted } from '../search/first-matches';
import { inIndex, matchingText, termsOf, tsqueryOf } from '../search/matching-resumes';
import { snippetsOf } from '../search/snippets';
import { narrow } from './narrow';
import { filterParts } from './resume-filter';
import { isNamedIn, newestFirst, resumeOrder } from './resume-order';
import { type Row, selectResumeRows } from './resume-rows';
import { resumes } from './tables';

type Input = ParsedInputOf<typeof api.listResumes>;

const searchTotalCap = 1000;
/** So few matches are sorted whole, whatever it costs for each. */
const fewMatches = 100;

function countUpTo({ db }: MemberScope, condition: SQL | undefined, most: number): Promise<number> {
  const some = db.select({ id: resumes.id }).from(resumes).where(condition).limit(most);
  return db.$count(some.as('some'));
}

/** The matches that are in hand are usually enough to reach `most`, if there are that many. */
async function countMatches(
  scope: MemberScope,
  { tsquery, ids, isCommon, isMatch }: Lookup,
  condition: SQL | undefined,
  most: number,
): Promise<number> {
  if (!condition && (!isCommon || ids.length >= most)) return ids.length;
  if (isCommon && ids.length >= most) {
    const some = await countUpTo(scope, and(isAnyOf(resumes.id, ids), condition), most);
    if (some === most) return most;
    // Half as many again as would be enough, at the rate seen so far.
    const more = some > 0 && inIndex(tsquery, Math.ceil((1.5 * most * ids.length) / some));
    if (more && (await countUpTo(scope, and(more, condition), most)) === most) return most;
  }
  return countUpTo(scope, and(isMatch, condition), most);
}

/** No index has the order of best match, but it is two lists, each newest first. */
async function bestMatches(
  scope: MemberScope,
  q: string | null,
  lookup: Lookup,
  wanted: Wanted,
): Promise<number[]> {
  const byName = await lookUp(scope, tsqueryOf(q, true) as string);
  const inList = (isIn: SQL): Wanted => ({
    ...wanted,
    check: and(isIn, wanted.check),
    order: newestFirst,
  });
  const named = await firstMatches(scope, byName, inList(isNamedIn(q)));
  if (named.length === wanted.limit) return named;
  return [...named, ...(await firstMatches(scope, lookup, inList(not(isNamedIn(q)))))];
}

async function searchedRows(
  scope: MemberScope,
  { q, sort, testId }: Input,
  lookup: Lookup,
  wanted: Wanted,
  afterCursor: SQL | undefined,
): Promise<Row[]> {
  const { where, check, order, limit } = wanted;
  const rowsWhere = (condition: SQL | undefined): Promise<Row[]> =>
    selectResumeRows(scope, condition, limit, order, testId);
  if (lookup.ids.length <= fewMatches) {
    return rowsWhere(and(lookup.isMatch, where, afterCursor, check));
  }
  const ids =
    sort === 'relevance'
      ? await bestMatches(scope, q, lookup, { ...wanted, check: and(afterCursor, check) })
      : await firstMatches(scope, lookup, { ...wanted, where: and(where, afterCursor) });
  return rowsWhere(isAnyOf(resumes.id, ids));
}

export async function listResumes(
  scope: MemberScope,
  input: Input,
): Promise<Presentable<OutputOf<typeof api.listResumes>>> {
  const { q, jobId, searchIn, sort, testId } = input;
  const { details, ...place } = await filterParts(scope, input);
  const order: Order = resumeOrder(scope.member, sort, input);
  const pager = pagerOf(order, input);
  const { limit } = pager;
  const { lookup, inPlace, placeTotal } = await narrow(
    scope,
    place,
    tsqueryOf(q, searchIn === 'name'),
  );
  const [where, check] = [and(inPlace, details), matchingText(q, searchIn === 'name')];
  const rows = lookup
    ? await searchedRows(scope, input, lookup, { where, check, order, limit }, pager.where)
    : await selectResumeRows(scope, and(where, pager.where, check), limit, order, testId);

  const cap = q && !jobId ? searchTotalCap : Number.MAX_SAFE_INTEGER - 1;
  const count = async (): Promise<number> => {
    if (!input.cursor && rows.length < limit) return rows.length;
    if (lookup) return countMatches(scope, lookup, and(where, check), cap + 1);
    return details || check ? countUpTo(scope, and(where, check), cap + 1) : placeTotal;
  };
  const counted = await count();
  const { data, ...page } = pager.toPage(rows, Math.min(counted, cap));
  const terms = searchIn === 'name' ? [] : termsOf(q);
  const snippets = await snippetsOf(
    scope,
    data.map(({ id }) => id),
    terms,
  );
  return {
    ...page,
    data: data.map((row) => ({ ...row, snippets: snippets.get(row.id) ?? [] })),
    totalIsCapped: counted > cap,
  };
}
