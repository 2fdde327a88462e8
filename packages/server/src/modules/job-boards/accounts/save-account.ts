import { isIP } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { addDays, tehranToday } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import * as api from '@jazb/core/contract/job-boards';
import { defaultMailDays } from '@jazb/core/domain';
import { notEntered } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../../platform/database/queries';
import type { MemberScope } from '../../../platform/http/caller';
import { mayCall } from '../../../platform/networks';
import { conflict, invalid } from '../../../platform/refusal';
import { audit } from '../../audit-log/audit';
import { lockCompany } from '../../company/lock-company';
import { findOwned } from '../../company/owned-records';
import { domainOf, findBoard } from '../boards';
import { removeMails } from '../inbox/remove-mails';
import { type AccountRecord, type BoardRecord, boardAccounts, boardMails } from '../tables';
import { fetchMail } from './fetch-mail';
import { sealPassword } from './mailbox-password';

type Given = Omit<ParsedInputOf<typeof api.updateJobBoardAccount>, 'id'>;
type Values = Omit<typeof boardAccounts.$inferInsert, 'jobBoardId'>;

/** A change in any of these makes other mail due, so reading starts over. */
const choiceOfMail = ['host', 'login', 'folder', 'senders', 'readFrom'] as const;

function valuesOf(
  scope: MemberScope,
  board: BoardRecord,
  given: Given,
  old?: AccountRecord,
): Values {
  const { companyId, settings } = scope;
  const { username, isReading, host, login, password } = given;
  const usual =
    api.mailEncryptions.find(({ id }) => id === given.encryption) ?? api.mailEncryptions[0];
  const port = given.port ?? usual.port;
  // A name is judged at each visit, by what it then resolves to.
  if (host && isIP(host) && !mayCall(host, settings.webhookNetworks)) {
    throw invalid({
      host: msg`This address is in a private network, which only the server's administrator can allow`,
    });
  }
  if (given.readFrom && given.readFrom > tehranToday()) {
    throw invalid({ readFrom: msg`Choose today or an earlier day` });
  }

  const kept = old?.host === host && old.port === port ? old.sealedPassword : null;
  const sealedPassword = password
    ? sealPassword(settings, { companyId, host, port }, password)
    : kept;
  if (isReading && !(host && login && sealedPassword)) {
    const whyPassword = old?.sealedPassword
      ? msg`The server has changed, so enter the password again`
      : notEntered(msg`Mailbox password`);
    throw invalid({
      ...(!host && { host: notEntered(msg`IMAP server`) }),
      ...(!login && { login: notEntered(msg`Mailbox username`) }),
      ...(!sealedPassword && { password: whyPassword }),
    });
  }
  return {
    username,
    isReading,
    host,
    port,
    login,
    sealedPassword,
    encryption: usual.id,
    senders: given.senders?.length ? [...new Set(given.senders)] : [domainOf(board)],
    folder: given.folder ?? 'INBOX',
    readFrom: given.readFrom ?? old?.readFrom ?? addDays(tehranToday(), -defaultMailDays),
  };
}

async function afterSave(
  scope: MemberScope,
  board: BoardRecord,
  saved: AccountRecord,
): Promise<void> {
  await audit(scope, 'boardAccountSaved', { name: board.name });
  if (saved.isReading) await scope.enqueue(fetchMail, { companyId: scope.companyId, id: saved.id });
}

export async function createAccount(
  scope: MemberScope,
  { jobBoardId, ...given }: ParsedInputOf<typeof api.createJobBoardAccount>,
): Promise<{ id: number }> {
  const { db } = scope;
  const board = await findBoard(scope, jobBoardId);
  await lockCompany(scope);
  if (await db.$count(boardAccounts, eq(boardAccounts.jobBoardId, jobBoardId))) {
    throw conflict(msg`The company already has an account on this board`);
  }
  const values = { ...valuesOf(scope, board, given), jobBoardId };
  const saved = await one(db.insert(boardAccounts).values(values).returning());
  await afterSave(scope, board, saved);
  return { id: saved.id };
}

export async function updateAccount(
  scope: MemberScope,
  { id, ...given }: ParsedInputOf<typeof api.updateJobBoardAccount>,
): Promise<void> {
  const old = await findOwned(scope, boardAccounts, id, { lock: true });
  const board = await findBoard(scope, old.jobBoardId);
  const values = valuesOf(scope, board, given, old);
  const startsOver = choiceOfMail.some((key) => !isDeepStrictEqual(values[key], old[key]));
  const needsCheck = values.isReading || startsOver || values.sealedPassword !== old.sealedPassword;
  const saved = await one(
    scope.db
      .update(boardAccounts)
      .set({
        ...values,
        revision: old.revision + 1,
        ...(needsCheck && { status: 'pending', fault: null, failingSince: null }),
        ...(startsOver && { uidValidity: null, lastUid: 0 }),
      })
      .where(eq(boardAccounts.id, id))
      .returning(),
  );
  await afterSave(scope, board, saved);
}

export async function deleteAccount(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { jobBoardId } = await findOwned(scope, boardAccounts, id, { lock: true });
  await removeMails(scope, eq(boardMails.accountId, id));
  await scope.db.delete(boardAccounts).where(eq(boardAccounts.id, id));
  const { name } = await findBoard(scope, jobBoardId);
  await audit(scope, 'deleted', { kind: 'jobBoardAccount', name });
}
