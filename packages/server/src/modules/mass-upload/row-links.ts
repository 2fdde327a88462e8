import * as api from '@jazb/core/contract/mass-upload';
import type { Member } from '../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../platform/http/route';
import { followSessionLink, signSessionLink } from '../auth/session-links';
import { findRow } from './find-batch';

const purpose = 'upload-row';

export async function getUploadRowLink(
  context: RequestContext<Member>,
  { id, download }: { id: number; download: boolean | null },
): Promise<{ url: string }> {
  await asMember(context, (scope) => findRow(scope, id));
  const token = signSessionLink(context, purpose, id);
  return { url: `${api.readUploadRowFile.path}?token=${token}${download ? '&download=true' : ''}` };
}

export async function readUploadRowFile(
  request: RequestContext,
  { token, download }: { token: string; download: boolean | null },
): Promise<FileReply> {
  const link = { purpose, token, access: api.getUploadRowLink.access };
  const { id, context } = await followSessionLink(request, link);
  const {
    fileName: name,
    size,
    storageKey,
  } = await asMember(context, (scope) => findRow(scope, id));
  const content = await context.storage.read(storageKey);
  return { name, size, content, type: 'application/pdf', isDownload: download ?? false };
}
