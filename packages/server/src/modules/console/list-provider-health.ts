import type { ProviderHealth } from '@jazb/core/contract/operator-installation';
import { isNotNull } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { providerHealth } from '../../platform/health/tables';
import type { Presentable } from '../../platform/http/route';
import { boardAccounts } from '../job-boards/tables';

type SetUp = ProviderHealth['setUp'];

export async function listProviderHealth({
  db,
  settings,
}: Scope): Promise<{ data: Presentable<ProviderHealth>[] }> {
  const otherwise: SetUp = settings.mode === 'local' ? 'simulated' : 'missing';
  const mailboxCount = await db.$count(boardAccounts, isNotNull(boardAccounts.host));
  const providers: Pick<ProviderHealth, 'id' | 'setUp'>[] = [
    { id: 'sms', setUp: settings.sms ? 'configured' : otherwise },
    { id: 'email', setUp: settings.smtp ? 'configured' : otherwise },
    { id: 'payment', setUp: otherwise },
    { id: 'storage', setUp: 'configured' },
    { id: 'mailbox', setUp: mailboxCount > 0 ? 'configured' : 'missing' },
  ];
  const records = await db.select().from(providerHealth);
  return {
    data: providers
      .filter(({ id }) => id !== 'payment' || settings.isBillingOn)
      .map((provider) => ({
        ...{ succeededAt: null, failedAt: null, fault: null },
        ...records.find((record) => record.provider === provider.id),
        ...provider,
      })),
  };
}
