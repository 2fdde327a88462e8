import { and, eq, ne } from 'drizzle-orm';
import type { Task } from '../../../platform/queue/task';
import type { Services } from '../../../platform/services';
import { type Envelope, type Mailbox, maxMailBytes } from '../../../providers/mailbox';
import { remainingDaysOf } from '../../billing/subscription';
import { companies } from '../../company/tables';
import { isAmongSenders } from '../boards';
import { noteUntakenMail, takeMail } from '../intake/take-mail';
import { type AccountRecord, boardAccounts } from '../tables';
import { isUnchanged, visitMailbox } from './visit-mailbox';

/** Past any of these, the rest waits its turn behind other companies' mailboxes. */
const perTurn = { envelopes: 500, downloads: 25, milliseconds: 20_000 };

const isToBeRead = and(
  eq(boardAccounts.isReading, true),
  ne(boardAccounts.status, 'invalidCredentials'),
);

async function takeOne(
  services: Services,
  account: AccountRecord,
  mailbox: Mailbox,
  envelope: Envelope,
): Promise<void> {
  if (envelope.size > maxMailBytes) return noteUntakenMail(services, account, envelope, 'tooLarge');
  const source = await mailbox.download(envelope.uid);
  if (!source) return noteUntakenMail(services, account, envelope, 'unreadable');
  return takeMail(services, account, { ...envelope, source });
}

async function takeTurn(
  services: Services,
  account: AccountRecord,
  mailbox: Mailbox,
): Promise<void> {
  const { companyId, id, senders, readFrom: since } = account;
  const { uidValidity } = mailbox;
  const turnEnd = Date.now() + perTurn.milliseconds;
  let lastUid = uidValidity === account.uidValidity ? account.lastUid : 0;
  const envelopes = await mailbox.list({ afterUid: lastUid, since, limit: perTurn.envelopes });
  let hasMore = envelopes.length === perTurn.envelopes;
  let downloads = 0;

  for (const envelope of envelopes) {
    // Other people's mail is never downloaded.
    if (isAmongSenders(envelope.sender, senders)) {
      if (downloads === perTurn.downloads || (downloads > 0 && Date.now() > turnEnd)) {
        hasMore = true;
        break;
      }
      downloads++;
      await takeOne(services, account, mailbox, envelope);
    }
    lastUid = envelope.uid;
  }

  // A turn that is cut short is repeated, and what it took is then known by its content.
  await services.database.asCompany(companyId, async (scope) => {
    await scope.db.update(boardAccounts).set({ uidValidity, lastUid }).where(isUnchanged(account));
    if (hasMore) await scope.enqueue(fetchMail, { companyId, id });
  });
}

export const fetchMail: Task<{ companyId: number; id: number }> = {
  name: 'fetch-board-mail',
  lane: 'mailboxes',
  async run(services, { companyId, id }) {
    const [account] = await services.database.asCompany(companyId, ({ db }) =>
      db
        .select()
        .from(boardAccounts)
        .where(and(eq(boardAccounts.id, id), isToBeRead)),
    );
    if (!account) return;
    await visitMailbox(services, account, (mailbox) => takeTurn(services, account, mailbox));
  },
};

/** It shares their lane, so that slow mailboxes delay the next round instead of piling up. */
export const fetchAllMail: Task = {
  name: 'fetch-all-board-mail',
  lane: 'mailboxes',
  everySeconds: 300,
  run: ({ database, settings }) =>
    database.asSystem('queue', async (scope) => {
      const accounts = await scope.db
        .select({ id: boardAccounts.id, companyId: companies.id, planEndsOn: companies.planEndsOn })
        .from(boardAccounts)
        .innerJoin(companies, eq(companies.id, boardAccounts.companyId))
        .where(isToBeRead);
      for (const { planEndsOn, ...account } of accounts) {
        if (remainingDaysOf(planEndsOn, settings) !== 0) await scope.enqueue(fetchMail, account);
      }
    }),
};
