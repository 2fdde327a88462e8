import type { MessageProviders } from '../providers/message-provider';
import type { Database } from './database/database';
import type { Logger } from './logger';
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
}
