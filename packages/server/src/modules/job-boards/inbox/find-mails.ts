// Mail for a connected ad is as private as its job. Any other could be for any job, so it is
// seen only by those who have access to them all.
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/board-inbox';
import { and, count, eq, inArray, or } from 'drizzle-orm';
import { newestFirst } from '../../../platform/database/paging';
import { matching, one } from '../../../platform/database/queries';
import { can, type MemberScope } from '../../../platform/http/caller';
import type { Presentable } from '../../../platform/http/route';
import { forbidden, found, notFound } from '../../../platform/refusal';
import { findJob, findJobToAddTo, inJobsOf } from '../../jobs/job-access';
import { presentBoard } from '../boards';
import { boardMails, jobBindings } from '../tables';
import { readMails, type WaitingMail } from './read-mails';

function requireViewing({ member }: MemberScope): void {
  if (!can(member, 'resumes.view')) throw forbidden();
}

function present(mail: WaitingMail): WaitingMail & Presentable<api.BoardMail> {
  return { ...mail, jobBoard: presentBoard(mail.board) };
}

export async function findMails(
  scope: MemberScope,
  ids: number[],
  purpose: 'view' | 'change',
): Promise<WaitingMail[]> {
  requireViewing(scope);
  const mails = await readMails(scope, inArray(boardMails.id, ids));
  if (mails.length < new Set(ids).size) throw notFound();
  for (const jobId of new Set(mails.map(({ ad }) => ad?.jobId))) {
    if (jobId) await (purpose === 'view' ? findJob : findJobToAddTo)(scope, jobId);
    else if (!can(scope.member, 'jobs.all')) throw forbidden();
  }
  return mails;
}

export async function getMail(
  scope: MemberScope,
  { id }: { id: number },
): Promise<ReturnType<typeof present>> {
  const [mail] = await findMails(scope, [id], 'view');
  return present(found(mail));
}

export async function listMails(
  scope: MemberScope,
  { q, ...page }: ParsedInputOf<typeof api.listBoardMails>,
): Promise<Presentable<OutputOf<typeof api.listBoardMails>>> {
  const { db, member } = scope;
  requireViewing(scope);
  const columns = { time: boardMails.receivedAt, id: boardMails.id };
  const pager = newestFirst<WaitingMail>(columns, ({ receivedAt }) => receivedAt, page);
  const where = and(
    can(member, 'jobs.all') ? undefined : inJobsOf(member, jobBindings.jobId),
    or(matching(boardMails.searchText, q), matching(jobBindings.searchText, q)),
  );
  const { total } = await one(
    db
      .select({ total: count() })
      .from(boardMails)
      .leftJoin(jobBindings, eq(jobBindings.id, boardMails.bindingId))
      .where(where),
  );
  const mails = await readMails(scope, and(where, pager.where), pager.limit);
  return pager.toPage(mails.map(present), total);
}
