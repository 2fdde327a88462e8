import type { MessageProviders } from '../providers/message-provider';
import type { Database } from './database/database';
import type { Health } from './health/health';
import type { Logger } from './logger';
import type { Maintenance } from './maintenance/maintenance';
import type { Metrics } from './metrics';
import type { Signer } from './secrets';
import type { Settings } from './settings';
import type { Storage } from './storage/storage';

/** What lives as long as the process, handed to routes and tasks. */
export interface Services {
  settings: Settings;
  log: Logger;
  database: Database;
  storage: Storage;
  signer: Signer;
  providers: MessageProviders;
  health: Health;
  metrics: Metrics;
  maintenance: Maintenance;
}
