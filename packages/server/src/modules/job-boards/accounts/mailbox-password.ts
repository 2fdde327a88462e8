import { seal, secretKeyOf, unseal } from '../../../platform/secrets';
import type { Settings } from '../../../platform/settings';
import type { AccountRecord } from '../tables';

type Destination = Pick<AccountRecord, 'companyId' | 'host' | 'port'>;

/** A sealed password opens only for the company and the server that it was typed for. */
function purposeOf({ companyId, host, port }: Destination): string {
  return `mailbox ${companyId} ${host} ${port}`;
}

export function sealPassword(settings: Settings, to: Destination, password: string): string {
  return seal(secretKeyOf(settings), purposeOf(to), password);
}

export function passwordOf(settings: Settings, account: AccountRecord): string | null {
  const { sealedPassword } = account;
  return sealedPassword && unseal(secretKeyOf(settings), purposeOf(account), sealedPassword);
}
