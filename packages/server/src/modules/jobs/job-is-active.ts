import { type SQL, sql } from 'drizzle-orm';
import { jobs } from './tables';

// Worked out when it is read, so that a job closes on time even if no worker is running.
export const jobIsActive: SQL<boolean> = sql`(${jobs.isEnabled} and coalesce(${jobs.deactivateAt} > now(), true))`;
