import { parseMobile, parseSearch, type SearchTerm, searchPattern } from '@jazb/core';
import { and, type SQL, sql } from 'drizzle-orm';
import { resumes } from '../resumes/tables';
import { needsText, toTsquery } from './tokens';

/** A whole mobile number is one term, however it is spelt. */
export function termsOf(query: string | null): SearchTerm[] {
  return query ? parseSearch(parseMobile(query) ?? query) : [];
}

/** What to ask the index for. A query that only excludes asks it for nothing. */
export function tsqueryOf(query: string | null, isNameOnly: boolean): string | null {
  const wanted = termsOf(query).filter(({ isExcluded }) => !isExcluded);
  return wanted.length > 0 ? toTsquery(wanted, isNameOnly) : null;
}

/**
 * Row-level security keeps the planner from using a GIN index, so the index is read by the
 * database function `search_resumes`, which confines itself to the transaction's company.
 */
export function inIndex(tsquery: string, most: number | null = null): SQL {
  return sql`${resumes.id} in (select search_resumes(${tsquery}::tsquery, ${most}))`;
}

/** The part of a search that the index cannot settle. */
export function matchingText(query: string | null, isNameOnly: boolean): SQL | undefined {
  const terms = termsOf(query);
  if (query && terms.length === 0) return sql`false`;
  const text = isNameOnly
    ? resumes.searchText
    : sql`(select text from resume_search where resume_id = resumes.id)`;
  return and(
    ...terms
      .filter(needsText)
      .map((term) => sql`${text} ${term.isExcluded ? sql`!~` : sql`~`} ${searchPattern(term)}`),
  );
}

export function matchingResumes(query: string | null, isNameOnly: boolean): SQL | undefined {
  const tsquery = tsqueryOf(query, isNameOnly);
  return and(tsquery ? inIndex(tsquery) : undefined, matchingText(query, isNameOnly));
}
