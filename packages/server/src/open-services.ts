import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { tasks } from './modules';
import { chooseProviders } from './modules/messages/choose-providers';
import { connectPglite } from './platform/database/connect-pglite';
import { connectPostgres } from './platform/database/connect-postgres';
import { createDatabase, grantCompanyRole } from './platform/database/database';
import { createHealth } from './platform/health/health';
import { watchStorage } from './platform/health/watch-storage';
import type { Logger } from './platform/logger';
import { createMaintenance } from './platform/maintenance/maintenance';
import { createQueue, type Queue } from './platform/queue/queue';
import { createSigner, secretKeyOf } from './platform/secrets';
import type { Services } from './platform/services';
import type { Settings } from './platform/settings';
import { createDiskStorage } from './platform/storage/disk-storage';

export interface OpenServices {
  services: Services;
  queue: Queue;
  close(): Promise<void>;
}

/** Connects to the database, brings it up to date, and wires up everything that stands on it. */
export async function openServices(
  settings: Settings,
  log: Logger,
  migrationsFolder: string,
): Promise<OpenServices> {
  mkdirSync(settings.dataDir, { recursive: true });
  const connection = settings.databaseUrl
    ? await connectPostgres(settings.databaseUrl, log)
    : await connectPglite(settings.dataDir);
  const queue = createQueue(connection, tasks, log);
  await connection.migrate(migrationsFolder, async () => {
    await queue.install();
    await connection.execute(grantCompanyRole);
  });

  const database = createDatabase(connection, queue, settings);
  const health = createHealth(database, log);
  return {
    services: {
      settings,
      log,
      database,
      storage: watchStorage(createDiskStorage(join(settings.dataDir, 'files')), health),
      signer: createSigner(secretKeyOf(settings)),
      providers: chooseProviders(settings, database, health),
      health,
      maintenance: createMaintenance(database),
    },
    queue,
    async close() {
      await queue.boss.stop({ graceful: false });
      await health.flush();
      await connection.close();
    },
  };
}
