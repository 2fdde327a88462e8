import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { found } from '../../platform/refusal';
import { type Role, roles } from '../roles/tables';
import { type User, users } from './tables';

export type MemberRecord = User & { role: Role };

/** A current member, or a 404. Someone who has been removed has no role. */
export async function findMember({ db }: CompanyScope, id: number): Promise<MemberRecord> {
  const [row] = await db
    .select()
    .from(users)
    .innerJoin(roles, eq(roles.id, users.roleId))
    .where(eq(users.id, id));
  return { ...found(row).users, role: found(row).roles };
}
