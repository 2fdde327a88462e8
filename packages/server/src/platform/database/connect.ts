import { mkdirSync } from 'node:fs';
import type { Logger } from '../logger';
import type { Settings } from '../settings';
import { connectPostgres } from './connect-postgres';
import type { Connection } from './connection';

export async function connect(
  { databaseUrl, dataDir }: Settings,
  log: Logger,
): Promise<Connection> {
  mkdirSync(dataDir, { recursive: true });
  if (databaseUrl) return connectPostgres(databaseUrl, log);
  return (await import('./connect-pglite')).connectPglite(dataDir);
}
