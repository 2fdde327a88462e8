import { sensitiveFields } from '@jazb/core/application';
import * as api from '@jazb/core/contract/files';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../platform/http/route';
import { forbidden } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { followSessionLink, signSessionLink } from '../auth/session-links';
import { findOwned } from '../company/owned-records';
import { fullName } from '../members/full-name';
import { findResume } from '../resumes/find-resume';
import { type FileRecord, files } from './tables';

export function isSensitiveFile({ field }: FileRecord): boolean {
  return sensitiveFields.some((key) => key === field);
}

export async function findFile(
  scope: MemberScope,
  id: number,
): Promise<typeof files.$inferSelect & { ownerName: string }> {
  const file = await findOwned(scope, files, id);
  const { resume } = await findResume(scope, file.resumeId);
  if (isSensitiveFile(file) && !can(scope.member, 'resumes.viewSensitive')) throw forbidden();
  return { ...file, ownerName: fullName(resume) };
}

export async function getFileLink(
  context: RequestContext<Member>,
  { id, download }: { id: number; download: boolean | null },
): Promise<{ url: string }> {
  await asMember(context, (scope) => findFile(scope, id));
  const token = signSessionLink(context, 'file', id);
  return { url: `${api.readFile.path}?token=${token}${download ? '&download=true' : ''}` };
}

export async function readFile(
  request: RequestContext,
  { token, download }: { token: string; download: boolean | null },
): Promise<FileReply> {
  const link = { purpose: 'file', token, access: api.getFileLink.access };
  const { id, context } = await followSessionLink(request, link);
  const file = await asMember(context, async (scope) => {
    const stored = await findFile(scope, id);
    const { name, ownerName: from, resumeId } = stored;
    if (download) await audit(scope, 'fileDownloaded', { name, from, resumeId });
    return stored;
  });
  const content = await context.storage.read(file.storageKey);
  return { ...file, content, isDownload: download ?? false };
}
