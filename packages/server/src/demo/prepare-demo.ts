import { eq } from 'drizzle-orm';
import { companies } from '../modules/company/tables';
import type { Services } from '../platform/services';
import { StartupError } from '../platform/settings';

/** Local mode always has the demo. Production never has, since its password is public. */
export async function prepareDemo(services: Services): Promise<void> {
  const { demos, others } = await services.database.asSystem('platform', async ({ db }) => ({
    demos: await db.$count(companies, eq(companies.isDemo, true)),
    others: await db.$count(companies, eq(companies.isDemo, false)),
  }));
  if (services.settings.mode === 'production') {
    if (demos === 0) return;
    throw new StartupError(
      'This database holds the demo accounts, whose password is public. Give production a database of its own.',
    );
  }
  if (demos > 0) return;
  // Seeding it would lock production out of its own data.
  if (others > 0) {
    throw new StartupError(
      'This database belongs to a production server. Set NODE_ENV=production.',
    );
  }
  const { seedDemo } = await import('./seed-demo');
  await seedDemo(services);
}
