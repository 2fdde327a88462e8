// Checking and adding run in the queue, a batch to a transaction, so that neither holds up the server.
import * as api from '@jazb/core/contract/spreadsheets';
import { toLocale, translators } from '@jazb/core/i18n';
import { and, eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { Outage } from '../../platform/outage';
import type { Attempt, Task } from '../../platform/queue/task';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { asSession } from './as-session';
import { findImport, type OpenImport } from './find-import';
import { type ImportRecord, resumeImports } from './tables';

interface Ticket {
  companyId: number;
  importId: number;
  round: number;
  sessionId: number;
  locale: string;
}

type Working = 'checking' | 'adding';

/** One transaction of the work. It throws if the import has moved on meanwhile. */
type Step = <Value>(
  work: (scope: MemberScope, record: OpenImport) => Promise<Value>,
) => Promise<Value>;

export interface ImportWork extends Task<Ticket> {
  status: Working;
}

class Overtaken extends Error {}

export async function startWork(
  { db, enqueue, member, i18n }: MemberScope,
  record: ImportRecord,
  work: ImportWork,
): Promise<void> {
  const round = record.round + 1;
  await db
    .update(resumeImports)
    .set({ status: work.status, round, wasInterrupted: false })
    .where(eq(resumeImports.id, record.id));
  const { companyId, sessionId } = member;
  await enqueue(work, { companyId, importId: record.id, round, sessionId, locale: i18n.locale });
}

async function endWork(
  { database }: Services,
  { companyId, importId, round }: Ticket,
  status: Working,
  wasInterrupted: boolean,
): Promise<void> {
  const { id, round: current, status: doing } = resumeImports;
  const next = wasInterrupted && status === 'checking' ? 'mapping' : 'checked';
  await database.asCompany(companyId, ({ db }) =>
    db
      .update(resumeImports)
      .set({ status: next, wasInterrupted })
      .where(and(eq(id, importId), eq(current, round), eq(doing, status))),
  );
}

/** The queue's retries wait out an outage. Any other failure is shown at once, for the user to try again. */
export function importWork(
  name: string,
  status: Working,
  perform: (step: Step, services: Services) => Promise<void>,
): ImportWork {
  async function run(services: Services, ticket: Ticket, { isLast }: Attempt): Promise<void> {
    const { sessionId, importId, round } = ticket;
    const i18n = translators[toLocale(ticket.locale)];
    const asMember = asSession(services, {
      sessionId,
      access: api.runImport.access,
      i18n,
      ip: null,
    });
    const step: Step = async (work) => {
      return asMember(async (scope) => {
        const record = await findImport(scope, importId, { lock: true });
        if (record.round !== round || record.status !== status) throw new Overtaken();
        return work(scope, record);
      });
    };
    try {
      await perform(step, services);
      await endWork(services, ticket, status, false);
    } catch (err) {
      if (err instanceof Overtaken) return;
      if (err instanceof Outage && !isLast) throw err;
      if (!(err instanceof Refusal)) services.log.error({ err, importId }, 'import failed');
      await endWork(services, ticket, status, true);
    }
  }
  return { name, lane: 'imports', status, run };
}
