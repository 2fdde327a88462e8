import { tasks } from './modules';
import { chooseProviders } from './modules/messages/choose-providers';
import { keepingFilesForBackups } from './platform/backup/keep-files';
import { connect } from './platform/database/connect';
import { createDatabase, grantCompanyRole } from './platform/database/database';
import { createHealth } from './platform/health/health';
import { watchStorage } from './platform/health/watch-storage';
import type { Logger } from './platform/logger';
import { createMaintenance } from './platform/maintenance/maintenance';
import { createMetrics } from './platform/metrics';
import { createQueue, type Queue } from './platform/queue/queue';
import { createSigner, secretKeyOf } from './platform/secrets';
import type { Services } from './platform/services';
import type { Settings } from './platform/settings';
import { openStorage } from './platform/storage/open-storage';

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
  const connection = await connect(settings, log);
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
      storage: keepingFilesForBackups(
        watchStorage(await openStorage(settings), health),
        connection.execute,
      ),
      signer: createSigner(secretKeyOf(settings)),
      providers: chooseProviders(settings, database, health),
      health,
      metrics: createMetrics(connection.execute),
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
