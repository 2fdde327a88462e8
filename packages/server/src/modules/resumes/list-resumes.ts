import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/resumes';
import { and, type SQL } from 'drizzle-orm';
import { pagerOf } from '../../platform/database/ordered-paging';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { termsOf } from '../search/matching-resumes';
import { snippetsOf } from '../search/snippets';
import { filterCondition } from './resume-filter';
import { resumeOrder } from './resume-order';
import { selectResumeRows } from './resume-rows';
import { resumes } from './tables';

const searchTotalCap = 1000;

function countUpTo({ db }: MemberScope, condition: SQL | undefined, most: number): Promise<number> {
  const some = db.select({ id: resumes.id }).from(resumes).where(condition).limit(most);
  return db.$count(some.as('some'));
}

export async function listResumes(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.listResumes>,
): Promise<Presentable<OutputOf<typeof api.listResumes>>> {
  const { q, jobId, searchIn, sort } = input;
  const filter = await filterCondition(scope, input);
  const order = resumeOrder(scope.member, sort, input);
  const pager = pagerOf(order, input);
  const rows = await selectResumeRows(
    scope,
    and(filter, pager.where),
    pager.limit,
    order,
    input.testId,
  );

  const cap = q && !jobId ? searchTotalCap : Number.MAX_SAFE_INTEGER - 1;
  const counted = await countUpTo(scope, filter, cap + 1);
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
