// A page of a search, at a cost that does not grow with how common the words are. Rare words are
// fetched from the index and sorted. Common ones are met soon enough by walking the list in order.
import { and, type SQL, sql } from 'drizzle-orm';
import type { Order } from '../../platform/database/ordered-paging';
import { isAnyOf, one, rowsOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { resumes } from '../resumes/tables';
import { inIndex } from './matching-resumes';

/** Words with more matches than this are common. */
export const mostRareMatches = 2000;
const longestWalk = 3000;

export interface Lookup {
  tsquery: string;
  /** Every match that is wanted, or for common words just some. */
  ids: number[];
  isCommon: boolean;
  isMatch: SQL;
}

export interface Wanted {
  /** What the database may use to choose an index. */
  where: SQL | undefined;
  /** Costly, so asked only of rows in order until there are enough. */
  check: SQL | undefined;
  order: Order;
  limit: number;
}

/** Asked of one resume, without the index. */
function hasTokens(tsquery: string): SQL {
  return sql`(select tokens @@ ${tsquery}::tsquery from resume_search where resume_id = resumes.id)`;
}

async function lookupOf({ db }: CompanyScope, tsquery: string, matches: SQL): Promise<Lookup> {
  const { ids } = await one(
    rowsOf<{ ids: number[] }>(db, sql`select to_json(array(${matches})) as ids`),
  );
  const isCommon = ids.length > mostRareMatches;
  return {
    tsquery,
    ids,
    isCommon,
    isMatch: isCommon ? inIndex(tsquery) : isAnyOf(resumes.id, ids),
  };
}

export function lookUp(scope: CompanyScope, tsquery: string): Promise<Lookup> {
  return lookupOf(
    scope,
    tsquery,
    sql`select search_resumes(${tsquery}::tsquery, ${mostRareMatches + 1})`,
  );
}

/** For common words among few resumes, which are quicker to test than the words' matches to fetch. */
export function lookUpAmong(
  scope: CompanyScope,
  tsquery: string,
  few: SQL | undefined,
): Promise<Lookup> {
  return lookupOf(
    scope,
    tsquery,
    sql`select id from resumes where ${and(few, hasTokens(tsquery))}`,
  );
}

async function firstAmong(
  { db }: CompanyScope,
  { where, check, order, limit }: Wanted,
  reach: number | null,
): Promise<number[]> {
  // `offset 0` keeps the check from being moved inside, and so before the sort.
  const rows = await rowsOf<{ id: number }>(
    db,
    sql`select id from (
        select id, search_text, received_at from resumes where ${where ?? sql`true`}
        order by ${sql.join(order.orderBy, sql`, `)} limit ${reach} offset 0
      ) as resumes
      where ${check ?? sql`true`} limit ${limit}`,
  );
  return rows.map(({ id }) => id);
}

export async function firstMatches(
  scope: CompanyScope,
  { tsquery, ids, isCommon, isMatch }: Lookup,
  wanted: Wanted,
): Promise<number[]> {
  if (ids.length === 0) return [];
  if (isCommon && wanted.order.isIndexed) {
    const check = and(hasTokens(tsquery), wanted.check);
    const near = await firstAmong(scope, { ...wanted, check }, longestWalk);
    if (near.length === wanted.limit) return near;
  }
  return firstAmong(scope, { ...wanted, where: and(isMatch, wanted.where) }, null);
}
