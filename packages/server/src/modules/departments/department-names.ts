import type { Named } from '@jazb/core/contract/shapes';
import type { CompanyScope } from '../../platform/database/scope';
import { departments } from './tables';

/** Looks up any department that the company has or had. */
export async function departmentNames({
  db,
}: CompanyScope): Promise<(id: number | null) => Named | null> {
  const rows = await db.select({ id: departments.id, name: departments.name }).from(departments);
  return (id) => rows.find((row) => row.id === id) ?? null;
}
