import type { Named } from '@jazb/core/contract/shapes';
import type { CompanyScope } from '../../platform/database/scope';
import { fullName } from './full-name';
import { users } from './tables';

/** Looks up anyone who is or ever was a member, for showing history. */
export async function memberNames({ db }: CompanyScope): Promise<(id: number) => Named> {
  const rows = await db
    .select({ id: users.id, firstName: users.firstName, lastName: users.lastName })
    .from(users);
  const names = new Map(rows.map((row) => [row.id, fullName(row)]));
  return (id) => ({ id, name: names.get(id) ?? '' });
}
