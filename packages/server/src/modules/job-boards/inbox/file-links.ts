import type { ParsedInputOf } from '@jazb/core/contract';
import * as api from '@jazb/core/contract/board-inbox';
import type { Member } from '../../../platform/http/caller';
import { asMember, type FileReply, type RequestContext } from '../../../platform/http/route';
import { found } from '../../../platform/refusal';
import type { Upload } from '../../../platform/storage/uploads';
import { followSessionLink, signSessionLink } from '../../auth/session-links';
import { getMail } from './find-mails';

const purpose = 'board-mail';

async function findFile(
  context: RequestContext<Member>,
  id: number,
  index: number | null,
): Promise<Upload> {
  const { files } = await asMember(context, (scope) => getMail(scope, { id }));
  return found(files[index ?? 0]);
}

export async function getMailFileLink(
  context: RequestContext<Member>,
  { id, index, download }: ParsedInputOf<typeof api.getBoardMailFileLink>,
): Promise<{ url: string }> {
  await findFile(context, id, index);
  const token = signSessionLink(context, purpose, id);
  const query = `token=${token}&index=${index ?? 0}&download=${download ?? false}`;
  return { url: `${api.readBoardMailFile.path}?${query}` };
}

export async function readMailFile(
  request: RequestContext,
  { token, index, download }: ParsedInputOf<typeof api.readBoardMailFile>,
): Promise<FileReply> {
  const link = { purpose, token, access: api.getBoardMailFileLink.access };
  const { id, context } = await followSessionLink(request, link);
  const { name, type, size, key } = await findFile(context, id, index);
  const content = await context.storage.read(key);
  return { name, type, size, content, isDownload: download ?? false };
}
