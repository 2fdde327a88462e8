import type { WaitingReason } from '@jazb/core/contract/board-inbox';
import { resumeFileRule } from '@jazb/core/validation';
import { desc, eq, type SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../../platform/database/scope';
import { jobIsActive } from '../../jobs/job-is-active';
import { jobs } from '../../jobs/tables';
import {
  type BoardRecord,
  boardAccounts,
  boardMails,
  jobBindings,
  jobBoards,
  type MailRecord,
} from '../tables';

export interface WaitingMail extends MailRecord {
  board: BoardRecord;
  ad: { id: number; title: string; jobId: number | null } | null;
  reason: WaitingReason;
}

export function hasResume({ files: [first] }: MailRecord): boolean {
  return resumeFileRule.suffixes.includes(first?.suffix ?? '');
}

/** Worked out when it is read, since ads and jobs change while a mail waits. */
function reasonOf(mail: MailRecord, ad: WaitingMail['ad'], isJobActive: boolean): WaitingReason {
  if (mail.doubt) return mail.doubt;
  if (!ad) return 'noAd';
  if (!ad.jobId) return 'notConnected';
  if (!isJobActive) return 'jobInactive';
  if (!hasResume(mail)) return 'noResume';
  return mail.firstName && mail.lastName && mail.mobile ? 'ready' : 'noDetails';
}

/** Newest first. `where` may speak of the mail and of its ad. */
export async function readMails(
  { db }: CompanyScope,
  where: SQL | undefined,
  limit?: number,
): Promise<WaitingMail[]> {
  const query = db
    .select({
      mail: boardMails,
      board: jobBoards,
      ad: { id: jobBindings.id, title: jobBindings.jobTitle, jobId: jobBindings.jobId },
      isJobActive: jobIsActive,
    })
    .from(boardMails)
    .innerJoin(boardAccounts, eq(boardAccounts.id, boardMails.accountId))
    .innerJoin(jobBoards, eq(jobBoards.id, boardAccounts.jobBoardId))
    .leftJoin(jobBindings, eq(jobBindings.id, boardMails.bindingId))
    .leftJoin(jobs, eq(jobs.id, jobBindings.jobId))
    .where(where)
    .orderBy(desc(boardMails.receivedAt), desc(boardMails.id));
  return (await (limit ? query.limit(limit) : query)).map(({ mail, board, ad, isJobActive }) => ({
    ...mail,
    board,
    ad,
    reason: reasonOf(mail, ad, isJobActive),
  }));
}
