import type { Database } from '../database/database';
import { maintenance } from './tables';

export type MaintenanceState = { message: string | null; since: Date } | null;

export interface Maintenance {
  /** Null while it is off. Another process's change shows within `cacheMs`. */
  current(): Promise<MaintenanceState>;
  set(isOn: boolean, message: string | null): Promise<void>;
}

const cacheMs = 2000;

export function createMaintenance(database: Database): Maintenance {
  let cached: { state: Promise<MaintenanceState>; until: number } | undefined;

  async function read(): Promise<MaintenanceState> {
    try {
      const [row] = await database.asSystem('platform', ({ db }) => db.select().from(maintenance));
      return row ?? null;
    } catch (error) {
      cached = undefined;
      throw error;
    }
  }

  return {
    current() {
      const time = performance.now();
      if (!cached || cached.until < time) cached = { state: read(), until: time + cacheMs };
      return cached.state;
    },
    async set(isOn, message) {
      await database.asSystem('platform', async ({ db }) => {
        await (isOn
          ? db
              .insert(maintenance)
              .values({ message })
              .onConflictDoUpdate({ target: maintenance.isOn, set: { message } })
          : db.delete(maintenance));
      });
      cached = undefined;
    },
  };
}
