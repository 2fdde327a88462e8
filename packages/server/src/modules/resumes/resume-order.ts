import { searchPattern } from '@jazb/core';
import type { ResumeFilter, ResumeSort } from '@jazb/core/contract/resume-filter';
import { and, sql } from 'drizzle-orm';
import { byNumber, byText, byTime, type Order } from '../../platform/database/ordered-paging';
import type { Member } from '../../platform/http/caller';
import { visibleScore } from '../scores/visible-score';
import { termsOf } from '../search/matching-resumes';
import { testScore } from '../sittings/test-score';
import { resumes } from './tables';

export const lastMovedFirst: Order = byTime(resumes.movedAt, resumes.id, 'desc');

function namedFirst(query: string | null): Order {
  const isNamed = and(
    ...termsOf(query)
      .filter(({ isExcluded }) => !isExcluded)
      .map((term) => sql`${resumes.searchText} ~ ${searchPattern(term)}`),
  );
  // One number holds both: no date in seconds comes near the bonus.
  const bonus = sql`case when ${isNamed ?? sql`true`} then 1e11 else 0 end`;
  return byNumber(
    sql`${bonus} + floor(extract(epoch from ${resumes.receivedAt}))`,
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
      return byTime(resumes.receivedAt, resumes.id, 'desc');
    case 'oldest':
      return byTime(resumes.receivedAt, resumes.id, 'asc');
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
