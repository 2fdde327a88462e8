import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/board-inbox';
import { eq, inArray } from 'drizzle-orm';
import type { MemberScope } from '../../../platform/http/caller';
import { findJobToAddTo } from '../../jobs/job-access';
import { boardMails } from '../tables';
import { fileMail } from './file-mail';
import { findMails } from './find-mails';
import { removeMails } from './remove-mails';
import { searchTextOf } from './search-text';

export async function correctMail(
  scope: MemberScope,
  { id, ...person }: ParsedInputOf<typeof api.correctBoardMail>,
): Promise<void> {
  const [mail] = await findMails(scope, [id], 'change');
  await scope.db
    .update(boardMails)
    .set({ ...person, searchText: searchTextOf({ ...mail, ...person }) })
    .where(eq(boardMails.id, id));
}

export async function assignMails(
  scope: MemberScope,
  { ids, jobId }: ParsedInputOf<typeof api.assignBoardMails>,
): Promise<OutputOf<typeof api.assignBoardMails>> {
  await findJobToAddTo(scope, jobId);
  const outcome: OutputOf<typeof api.assignBoardMails> = { resumeIds: [], leftIds: [] };
  for (const mail of (await findMails(scope, ids, 'change')).reverse()) {
    const resumeId = await fileMail(scope, mail, jobId, { actorId: scope.member.id });
    if (resumeId) outcome.resumeIds.push(resumeId);
    else outcome.leftIds.push(mail.id);
  }
  return outcome;
}

export async function dismissMails(scope: MemberScope, { ids }: { ids: number[] }): Promise<void> {
  await findMails(scope, ids, 'change');
  await removeMails(scope, inArray(boardMails.id, ids));
}
