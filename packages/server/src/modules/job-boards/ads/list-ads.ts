import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/job-bindings';
import { bindingStatus, bindingsPerPage } from '@jazb/core/domain';
import { and, count, desc, eq, type SQL, sql } from 'drizzle-orm';
import { newestFirst } from '../../../platform/database/paging';
import { equalsIfGiven, matching, one } from '../../../platform/database/queries';
import { can, type MemberScope } from '../../../platform/http/caller';
import { countPer } from '../../company/owned-records';
import { findJobToEdit, membershipOf, permissionsOf } from '../../jobs/job-access';
import { jobMembers, jobs } from '../../jobs/tables';
import { presentBoard } from '../boards';
import { boardAccounts, boardMails, jobBindings, jobBoards } from '../tables';

type Ad = api.JobBinding & { createdAt: Date };

const itsAccount = eq(boardAccounts.id, jobBindings.accountId);

async function countAds({ db }: MemberScope, where: SQL | undefined): Promise<number> {
  const counted = db
    .select({ total: count() })
    .from(jobBindings)
    .innerJoin(boardAccounts, itsAccount);
  return (await one(counted.where(where))).total;
}

async function readAds(
  scope: MemberScope,
  where: SQL | undefined,
  { limit, offset = 0 }: { limit: number; offset?: number },
): Promise<Ad[]> {
  const { db, member } = scope;
  const rows = await db
    .select({
      ad: jobBindings,
      board: jobBoards,
      username: boardAccounts.username,
      title: jobs.title,
      levels: jobMembers.accessLevels,
    })
    .from(jobBindings)
    .innerJoin(boardAccounts, itsAccount)
    .innerJoin(jobBoards, eq(jobBoards.id, boardAccounts.jobBoardId))
    .leftJoin(jobs, eq(jobs.id, jobBindings.jobId))
    .leftJoin(jobMembers, membershipOf(member))
    .where(where)
    .orderBy(desc(jobBindings.createdAt), desc(jobBindings.id))
    .limit(limit)
    .offset(offset);
  const waitingCountOf = await countPer(scope, boardMails.bindingId);
  return rows.map(({ ad, board, username, title, levels }) => {
    const { canEdit, canAddResumes } = permissionsOf(member, levels);
    return {
      ...ad,
      status: ad.isExpired ? bindingStatus.expired : bindingStatus.enabled,
      jobboardAccount: { username, jobboardId: board.id },
      jobBoard: presentBoard(board),
      linkedJobTitle: levels || can(member, 'jobs.all') ? title : null,
      canChange: !ad.jobId || canEdit,
      canAddResumes: ad.jobId !== null && canAddResumes,
      waitingCount: waitingCountOf(ad.id),
    };
  });
}

export async function listJobBindings(
  scope: MemberScope,
  given: ParsedInputOf<typeof api.listJobBindings>,
): Promise<OutputOf<typeof api.listJobBindings>> {
  await findJobToEdit(scope, given.id);
  const [currentPage, limit] = [given.page ?? 1, given.perPage ?? bindingsPerPage];
  const where = and(
    equalsIfGiven(boardAccounts.jobBoardId, given.jobBoardSelectId),
    matching(jobBindings.searchText, given.searchQuery),
    given.excludeExpired === false ? undefined : eq(jobBindings.isExpired, false),
    given.excludeConected === false
      ? undefined
      : sql`${jobBindings.jobId} is distinct from ${given.id}`,
  );
  const total = await countAds(scope, where);
  const data = await readAds(scope, where, { limit, offset: (currentPage - 1) * limit });
  return { jobBindings: { data, total, currentPage, lastPage: Math.ceil(total / limit) || 1 } };
}

export async function listAds(
  scope: MemberScope,
  { q, ...page }: ParsedInputOf<typeof api.listBoardAds>,
): Promise<OutputOf<typeof api.listBoardAds>> {
  const columns = { time: jobBindings.createdAt, id: jobBindings.id };
  const pager = newestFirst<Ad>(columns, ({ createdAt }) => createdAt, page);
  const where = matching(jobBindings.searchText, q);
  const ads = await readAds(scope, and(where, pager.where), pager);
  return pager.toPage(ads, await countAds(scope, where));
}
