import type { ProviderHealth } from '@jazb/core/contract/operator-installation';
import { isNotNull } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { providerHealth } from '../../platform/health/tables';
import type { Presentable } from '../../platform/http/route';
import { boardAccounts } from '../job-boards/tables';
import { gatewaysOf } from '../payments/gateways';

type SetUp = ProviderHealth['setUp'];
type Provider = Pick<ProviderHealth, 'id' | 'setUp'>;

export async function listProviderHealth({
  db,
  settings,
}: Scope): Promise<{ data: Presentable<ProviderHealth>[] }> {
  const otherwise: SetUp = settings.mode === 'local' ? 'simulated' : 'missing';
  const mailboxCount = await db.$count(boardAccounts, isNotNull(boardAccounts.host));
  const gateways = gatewaysOf(settings).map(
    (id): Provider =>
      id === 'sandbox' ? { id: 'payment', setUp: 'simulated' } : { id, setUp: 'configured' },
  );
  if (gateways.length === 0) gateways.push({ id: 'payment', setUp: 'missing' });
  const providers: Provider[] = [
    { id: 'sms', setUp: settings.sms ? 'configured' : otherwise },
    { id: 'email', setUp: settings.smtp ? 'configured' : otherwise },
    ...(settings.isBillingOn ? gateways : []),
    { id: 'storage', setUp: 'configured' },
    { id: 'mailbox', setUp: mailboxCount > 0 ? 'configured' : 'missing' },
  ];
  const records = await db.select().from(providerHealth);
  return {
    data: providers.map((provider) => ({
      ...{ succeededAt: null, failedAt: null, fault: null },
      ...records.find((record) => record.provider === provider.id),
      ...provider,
    })),
  };
}
