import { eq, type SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../../platform/database/scope';
import { releaseFile } from '../../../platform/storage/uploads';
import { attachmentField } from '../../files/tables';
import { markBoardChanged } from '../../jobs/board-version';
import { detailsOf } from '../../mass-upload/details-of';
import { type Application, saveApplication } from '../../resumes/save-application';
import { boardMails } from '../tables';
import { hasResume, readMails, type WaitingMail } from './read-mails';

/** The member who adds it, or the language in which to answer the candidate, or neither. */
type Manner = Pick<Application, 'actorId' | 'locale'>;

/** Returns the resume's id: null if the mail lacks a name or a mobile, or has just been taken. */
export async function fileMail(
  scope: CompanyScope,
  mail: WaitingMail,
  jobId: number,
  manner: Manner,
): Promise<number | null> {
  const { id, firstName, lastName, mobile, email, files, fileText, records } = mail;
  if (!firstName || !lastName || !mobile) return null;
  // The job's lock comes before the mail's, as it does in an erasure.
  await markBoardChanged(scope, jobId);
  const [isOurs] = await scope.db
    .delete(boardMails)
    .where(eq(boardMails.id, id))
    .returning({ id: boardMails.id });
  if (!isOurs) return null;

  // Pending again, they are claimed by the resume, or swept if it has them already.
  for (const { key } of files) await releaseFile(scope, key);
  return saveApplication(scope, {
    ...manner,
    jobId,
    details: detailsOf({ firstName, lastName, mobile, email }, records),
    uploads: files.map((file, index) =>
      index === 0 && hasResume(mail)
        ? { ...file, text: fileText ?? undefined }
        : { ...file, field: attachmentField },
    ),
    hasRecordsFromFile: Object.keys(records).length > 0,
    source: 'jobBoard',
    jobBoardId: mail.board.id,
  });
}

/** Puts those that nothing holds back into their ads' jobs, oldest first, and counts them. */
export async function fileReadyMails(
  scope: CompanyScope,
  which: SQL,
  manner: Manner,
): Promise<number> {
  let count = 0;
  for (const mail of (await readMails(scope, which)).reverse()) {
    const jobId = mail.reason === 'ready' && mail.ad?.jobId;
    if (jobId && (await fileMail(scope, mail, jobId, manner))) count++;
  }
  return count;
}
