import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/job-boards';
import { msg } from '@lingui/core/macro';
import type { Member } from '../../../platform/http/caller';
import { asMember, type RequestContext } from '../../../platform/http/route';
import { countAttempt } from '../../../platform/rate-limits/rate-limit';
import { conflict } from '../../../platform/refusal';
import { findOwned } from '../../company/owned-records';
import { boardAccounts } from '../tables';
import { fetchMail } from './fetch-mail';
import { visitMailbox } from './visit-mailbox';

// Mail servers lock an account that is tried too often.
const checks = { name: 'mailbox-checks', attempts: 20, perMinutes: 10 };

export async function checkAccount(
  context: RequestContext<Member>,
  { id }: { id: number },
): Promise<OutputOf<typeof api.checkJobBoardAccount>> {
  const account = await asMember(context, (scope) => findOwned(scope, boardAccounts, id));
  const { companyId, isReading } = account;
  if (!isReading) throw conflict(msg`Reading this mailbox is switched off`);
  await countAttempt(context.database, checks, String(companyId));
  await visitMailbox(context, account, async () => {});

  return asMember(context, async (scope) => {
    const { status, fault } = await findOwned(scope, boardAccounts, id);
    if (!fault) await scope.enqueue(fetchMail, { companyId, id });
    return { status, fault };
  });
}
