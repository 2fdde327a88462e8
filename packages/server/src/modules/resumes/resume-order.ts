import { searchPattern } from '@jazb/core';
import type { ResumeFilter, ResumeSort } from '@jazb/core/contract/resume-filter';
import { and, type Column, type SQL, sql } from 'drizzle-orm';
import { byNumber, byText, byTime, type Order } from '../../platform/database/ordered-paging';
import type { Member } from '../../platform/http/caller';
import { visibleScore } from '../scores/visible-score';
import { termsOf } from '../search/matching-resumes';
import { testScore } from '../sittings/test-score';
import { resumes } from './tables';

function byIndexedTime(time: Column, direction: 'asc' | 'desc'): Order {
  return { ...byTime(time, resumes.id, direction), isIndexed: true };
}

export const lastMovedFirst: Order = byIndexedTime(resumes.movedAt, 'desc');
export const newestFirst: Order = byIndexedTime(resumes.receivedAt, 'desc');

/** Everything that the query asks for is in the name or the contact details. */
export function isNamedIn(query: string | null): SQL {
  const wanted = termsOf(query).filter(({ isExcluded }) => !isExcluded);
  return (
    and(...wanted.map((term) => sql`(${resumes.searchText} ~ ${searchPattern(term)})`)) ?? sql`true`
  );
}

function namedFirst(query: string | null): Order {
  // One number holds both: no date in milliseconds comes near the bonus.
  const bonus = sql`case when ${isNamedIn(query)} then 1e14 else 0 end`;
  return byNumber(
    sql`${bonus} + extract(epoch from ${resumes.receivedAt}) * 1000`,
    resumes.id,
    'desc',
  );
}

export function resumeOrder(
  member: Member,
  sort: ResumeSort | null,
  { q, testId }: Pick<ResumeFilter, 'q' | 'testId'>,
): Order {
  switch (sort ?? 'moved') {
    case 'moved':
      return lastMovedFirst;
    case 'newest':
      return newestFirst;
    case 'oldest':
      return byIndexedTime(resumes.receivedAt, 'asc');
    case 'name':
      return byText(resumes.sortName, resumes.id, 'asc');
    case 'score':
      return byNumber(sql`coalesce(${visibleScore(member)}, -1)`, resumes.id, 'desc');
    case 'test':
      return byNumber(sql`coalesce(${testScore(testId)}, -1)`, resumes.id, 'desc');
    case 'relevance':
      return namedFirst(q);
  }
}
