import { eq, sql } from 'drizzle-orm';
import { preRegistrations } from '../modules/auth/tables';
import { ticketMessages, tickets } from '../modules/tickets/tables';
import {
  answerTicket,
  createTicket,
  replyToTicket,
  setClosed,
} from '../modules/tickets/write-tickets';
import { secondsFromNow } from '../platform/database/columns';
import type { Scope } from '../platform/database/scope';
import { digest, newToken } from '../platform/secrets';
import type { Services } from '../platform/services';
import { removeFiles, storeUpload, type Upload } from '../platform/storage/uploads';
import { inventApplicant } from './demo-applicants';
import { type DemoJob, demoJobs } from './demo-jobs';
import { type DemoTicket, demoTickets } from './demo-tickets';
import { drawResumePdf } from './draw-resume-pdf';
import { createRandom } from './random';
import type { DemoTeam } from './seed-team';

const day = 24 * 3600;
const secondsBetweenMessages = 5000;

async function seedTicket(
  team: DemoTeam,
  { author, daysAgo, messages: [text, ...replies], isClosed, ...details }: DemoTicket,
  operatorName: string,
  uploads: Upload[],
): Promise<void> {
  const scope = team.as[author];
  const { db } = scope;
  const { id } = await createTicket(scope, { ...details, text }, uploads);
  for (const [turn, reply] of replies.entries()) {
    if (turn % 2 === 0) await answerTicket(scope, { id, text: reply }, operatorName, []);
    else await replyToTicket(scope, { id, text: reply }, []);
  }
  if (isClosed) await setClosed(scope, id, true);

  const timeOf = (turn: number): Date =>
    new Date(Date.now() + (turn * secondsBetweenMessages - daysAgo * day) * 1000);
  const thread = await db
    .select()
    .from(ticketMessages)
    .where(eq(ticketMessages.ticketId, id))
    .orderBy(ticketMessages.id);
  for (const [turn, message] of thread.entries()) {
    await db
      .update(ticketMessages)
      .set({ createdAt: timeOf(turn) })
      .where(eq(ticketMessages.id, message.id));
  }
  await db
    .update(tickets)
    .set({ createdAt: timeOf(0), updatedAt: timeOf(replies.length) })
    .where(eq(tickets.id, id));
}

/** Stores the attachment, which must come before the company's transaction, and returns the rest. */
export async function prepareTickets(
  services: Services,
  operatorName: string,
): Promise<(team: DemoTeam) => Promise<void>> {
  const sample = inventApplicant(demoJobs[0] as DemoJob, 900, createRandom(7));
  const uploads = new Map<DemoTicket, Upload[]>();
  for (const ticket of demoTickets) {
    if (!ticket.attachment) continue;
    const file = { field: 'files', name: ticket.attachment };
    uploads.set(ticket, [await storeUpload(services, file, [await drawResumePdf(sample)])]);
  }
  return async (team) => {
    for (const ticket of demoTickets) {
      await seedTicket(team, ticket, operatorName, uploads.get(ticket) ?? []);
    }
  };
}

const registrants = [
  { firstName: 'بهراد', lastName: 'نیک‌پی', email: 'behrad@example.com', daysAgo: 0.3 },
  { firstName: 'شیوا', lastName: 'رستگار', email: 'shiva@example.com', daysAgo: 2, isOpened: true },
  { firstName: 'کامران', lastName: 'دادفر', email: 'kamran@example.com', daysAgo: 9 },
];

async function seedPreRegistrations({ db }: Scope): Promise<void> {
  await db.insert(preRegistrations).values(
    registrants.map(({ daysAgo, isOpened, ...person }, index) => ({
      ...person,
      mobile: `0912000071${index}`,
      digest: digest(newToken()),
      createdAt: secondsFromNow(-daysAgo * day),
      expiresAt: secondsFromNow((3 - daysAgo) * day),
      usedAt: isOpened ? secondsFromNow(600 - daysAgo * day) : null,
    })),
  );
}

/** It has nothing to remove, so trying it again succeeds. */
async function seedFailedTask({ db }: Scope): Promise<void> {
  const data = JSON.stringify({ task: removeFiles.name, payload: { keys: [] } });
  await db.execute(
    sql`insert into pgboss.job (name, data, state, retry_limit, retry_count, started_on, completed_on, output)
      values (${removeFiles.lane}, ${data}::text::jsonb, 'failed', 8, 8, now() - interval '5 hours',
        now() - interval '5 hours', '{"fault": "Error EBUSY"}')`,
  );
}

export function seedConsole({ database }: Services): Promise<void> {
  return database.asSystem('platform', async (scope) => {
    await seedPreRegistrations(scope);
    await seedFailedTask(scope);
  });
}
