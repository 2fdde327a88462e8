import { type SQL, sql } from 'drizzle-orm';
import type { Settings } from '../../platform/settings';

/** A condition on scheduling links: it has not been stopped, and holds no interview. */
export const isWaiting: SQL = sql`(scheduling_links.revoked_at is null and not exists (
  select from interviews where link_id = scheduling_links.id and status <> 'cancelled'
))`;

export function schedulingUrl({ publicUrl }: Settings, token: string): string {
  return `${publicUrl}/i/${token}`;
}
