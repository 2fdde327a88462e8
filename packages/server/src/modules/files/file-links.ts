// An <img> sends no token, so a file is read by a short-lived link that names a session.

import { sensitiveFields } from '@jazb/core/application';
import * as api from '@jazb/core/contract/files';
import { msg } from '@lingui/core/macro';
import { authorise } from '../../platform/http/authorise';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../platform/http/route';
import { forbidden, Refusal } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { callerOfSession } from '../auth/authenticate';
import { findOwned } from '../company/owned-records';
import { findJob } from '../jobs/job-access';
import { fullName } from '../members/full-name';
import { resumes } from '../resumes/tables';
import { files, type StoredFile } from './tables';

const linkSeconds = 5 * 60;

export function isSensitiveFile({ field }: StoredFile): boolean {
  return sensitiveFields.some((key) => key === field);
}

async function findFile(
  scope: MemberScope,
  id: number,
): Promise<StoredFile & { ownerName: string }> {
  const file = await findOwned(scope, files, id);
  const resume = await findOwned(scope, resumes, file.resumeId);
  await findJob(scope, resume.jobId);
  if (isSensitiveFile(file) && !can(scope.member, 'resumes.viewSensitive')) throw forbidden();
  return { ...file, ownerName: fullName(resume) };
}

export async function getFileLink(
  context: RequestContext<Member>,
  { id, download }: { id: number; download: boolean | null },
): Promise<{ url: string }> {
  await asMember(context, (scope) => findFile(scope, id));
  const token = context.signer.sign('file', [id, context.caller.sessionId], linkSeconds);
  return { url: `${api.readFile.path}?token=${token}${download ? '&download=true' : ''}` };
}

export async function readFile(
  context: RequestContext,
  { token, download }: { token: string; download: boolean | null },
): Promise<FileReply> {
  const { signer, database, settings, storage } = context;
  const [fileId, sessionId] = signer.verify('file', token) ?? [];
  if (!fileId || !sessionId) throw new Refusal(410, msg`This link has expired`);

  const caller = await database.asSystem('accounts', (scope) =>
    callerOfSession(scope, settings, sessionId),
  );
  authorise(api.getFileLink.access, caller);
  const file = await asMember({ ...context, caller: caller as Member }, async (scope) => {
    const stored = await findFile(scope, fileId);
    if (download)
      await audit(scope, 'fileDownloaded', { name: stored.name, from: stored.ownerName });
    return stored;
  });
  return { ...file, content: await storage.read(file.storageKey), isDownload: download ?? false };
}
