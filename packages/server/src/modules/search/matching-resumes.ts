import { parseMobile, parseSearch, type SearchTerm, searchPattern } from '@jazb/core';
import { and, type SQL, sql } from 'drizzle-orm';
import { resumes } from '../resumes/tables';
import { needsText, toTsquery } from './tokens';

/** A whole mobile number is one term, however it is spelt. */
export function termsOf(query: string | null): SearchTerm[] {
  return query ? parseSearch(parseMobile(query) ?? query) : [];
}

/**
 * Row-level security keeps the planner from using a GIN index, so the index is read by the
 * database function `search_resumes`, which confines itself to the transaction's company.
 */
export function matchingResumes(query: string | null, isNameOnly: boolean): SQL | undefined {
  const terms = termsOf(query);
  if (query && terms.length === 0) return sql`false`;
  const wanted = terms.filter(({ isExcluded }) => !isExcluded);
  const text = isNameOnly
    ? resumes.searchText
    : sql`(select text from resume_search where resume_id = resumes.id)`;
  return and(
    wanted.length > 0
      ? sql`${resumes.id} in (select search_resumes(${toTsquery(wanted, isNameOnly)}::tsquery))`
      : undefined,
    ...terms
      .filter(needsText)
      .map((term) => sql`${text} ${term.isExcluded ? sql`!~` : sql`~`} ${searchPattern(term)}`),
  );
}
