import { getSupportFileLink, readSupportFile } from '@jazb/core/contract/operator-tickets';
import { getTicketFileLink, readTicketFile } from '@jazb/core/contract/tickets';
import { eq, type SQL } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import type { Member, Operator } from '../../platform/http/caller';
import type { FileReply, RequestContext } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import { followSessionLink, signSessionLink } from '../auth/session-links';
import { findTicket, visibleTo } from './read-tickets';
import { ticketFiles } from './tables';

type Reader = Member | Operator;
type TicketFile = typeof ticketFiles.$inferSelect;

const purpose = 'ticket-file';
const ways = {
  employer: { access: getTicketFileLink.access, path: readTicketFile.path },
  operator: { access: getSupportFileLink.access, path: readSupportFile.path },
};

function findFile({ database, caller }: RequestContext<Reader>, id: number): Promise<TicketFile> {
  async function find(scope: Scope, visible?: SQL): Promise<TicketFile> {
    const file = found(
      (await scope.db.select().from(ticketFiles).where(eq(ticketFiles.id, id)))[0],
    );
    await findTicket(scope, file.ticketId, visible);
    return file;
  }
  return caller.type === 'operator'
    ? database.asSystem('operator', (scope) => find(scope))
    : database.asCompany(caller.companyId, (scope) => find(scope, visibleTo(caller)));
}

export async function linkToFile(
  context: RequestContext<Reader>,
  { id }: { id: number },
): Promise<{ url: string }> {
  await findFile(context, id);
  const token = signSessionLink(context, purpose, id);
  return { url: `${ways[context.caller.type].path}?token=${token}` };
}

export async function readFileAs(
  reader: Reader['type'],
  request: RequestContext,
  token: string,
): Promise<FileReply> {
  const link = { purpose, token, access: ways[reader].access };
  const { id, context } = await followSessionLink<Reader>(request, link);
  const file = await findFile(context, id);
  return { ...file, content: await context.storage.read(file.storageKey), isDownload: true };
}
