import type { MailboxFault } from '@jazb/core/contract/job-boards';
import { msg } from '@lingui/core/macro';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { now } from '../../../platform/database/columns';
import type { CompanyScope } from '../../../platform/database/scope';
import type { Services } from '../../../platform/services';
import { type Mailbox, MailboxFailure, withMailbox } from '../../../providers/mailbox';
import { listColleagues } from '../../members/list-colleagues';
import { notifyMembers } from '../../notifications/notify-members';
import { findBoard } from '../boards';
import { type AccountRecord, boardAccounts } from '../tables';
import { passwordOf } from './mailbox-password';

/** Connections come and go, so only an outage this long is worth a notice. */
const patienceMs = 24 * 3600_000;

export function isUnchanged({ id, revision }: AccountRecord): SQL | undefined {
  return and(eq(boardAccounts.id, id), eq(boardAccounts.revision, revision));
}

async function tellKeepers(scope: CompanyScope, account: AccountRecord): Promise<void> {
  const { id, status, failingSince, jobBoardId } = account;
  const keepers = (await listColleagues(scope)).filter(({ rights }) =>
    rights.includes('integration.manage'),
  );
  const { name } = await findBoard(scope, jobBoardId);
  await notifyMembers(
    scope,
    keepers.map((keeper) => keeper.id),
    {
      event: 'mailboxFailed',
      occasion: `mailbox-failed:${id}:${status}:${Number(failingSince)}`,
      url: '/setting/job-boards',
      text: (i18n) =>
        status === 'invalidCredentials'
          ? i18n._(
              msg`Applications from ${name} are not being read: enter the mailbox password again`,
            )
          : i18n._(msg`The mailbox for ${name} has been out of reach for a day`),
    },
  );
}

async function record(
  scope: CompanyScope,
  account: AccountRecord,
  fault: MailboxFault | null,
): Promise<void> {
  const isLockedOut = fault === 'loginRefused' || fault === 'passwordLost';
  const [saved] = await scope.db
    .update(boardAccounts)
    .set(
      fault
        ? {
            fault,
            failingSince: sql`coalesce(${boardAccounts.failingSince}, now())`,
            ...(isLockedOut && { status: 'invalidCredentials' }),
          }
        : { fault, failingSince: null, status: 'active', readAt: now },
    )
    .where(isUnchanged(account))
    .returning();
  if (!saved?.failingSince) return;
  if (isLockedOut || Date.now() - Number(saved.failingSince) > patienceMs) {
    await tellKeepers(scope, saved);
  }
}

/** Does `work` in the account's mailbox, and records how the connection went. */
export async function visitMailbox(
  { database, settings, health }: Services,
  account: AccountRecord,
  work: (mailbox: Mailbox) => Promise<void>,
): Promise<void> {
  const { companyId, host, login } = account;
  const password = passwordOf(settings, account);
  let fault: MailboxFault | null = null;
  try {
    if (!host || !login || !password) throw new MailboxFailure('passwordLost');
    const allowedNetworks = settings.webhookNetworks;
    await health.watch(
      'mailbox',
      () => withMailbox({ ...account, host, login, password, allowedNetworks }, work),
      (error) => error instanceof MailboxFailure,
    );
  } catch (error) {
    if (!(error instanceof MailboxFailure)) throw error;
    fault = error.fault;
  }
  await database.asCompany(companyId, (scope) => record(scope, account, fault));
}
