import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/job-boards';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../../platform/http/caller';
import type { Presentable } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { countPer } from '../../company/owned-records';
import { domainOf, presentBoard } from '../boards';
import { boardAccounts, boardMails, jobBindings, jobBoards } from '../tables';

export async function listAccounts(
  scope: MemberScope,
): Promise<Presentable<OutputOf<typeof api.listJobBoardAccounts>>> {
  const rows = await scope.db
    .select({ board: jobBoards, account: boardAccounts })
    .from(jobBoards)
    .leftJoin(boardAccounts, eq(boardAccounts.jobBoardId, jobBoards.id))
    .orderBy(jobBoards.id);
  const adCountOf = await countPer(scope, jobBindings.accountId);
  const waitingCountOf = await countPer(scope, boardMails.accountId);
  return {
    data: rows.map(({ board, account }) => ({
      ...presentBoard(board),
      domain: domainOf(board),
      account: account && {
        ...account,
        hasPassword: account.sealedPassword !== null,
        adCount: adCountOf(account.id),
        waitingCount: waitingCountOf(account.id),
      },
    })),
  };
}

export async function listCompanyJobBoards(
  scope: MemberScope,
  { companyId }: { companyId: number },
): Promise<OutputOf<typeof api.listCompanyJobBoards>> {
  if (companyId !== scope.companyId) throw notFound();
  const rows = await scope.db
    .select({ board: jobBoards, account: boardAccounts })
    .from(boardAccounts)
    .innerJoin(jobBoards, eq(jobBoards.id, boardAccounts.jobBoardId))
    .orderBy(jobBoards.id);
  return {
    jobBoards: rows.map(({ board, account: { id: accountId, username, status } }) => ({
      ...presentBoard(board),
      accountId,
      username,
      status,
    })),
  };
}
