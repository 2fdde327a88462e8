import { matchesSearch, parseMobile } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/members';
import { and, eq, inArray, isNotNull, type SQL } from 'drizzle-orm';
import { newestFirst, type Page } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { countPer, findOwned } from '../company/owned-records';
import { departmentNames } from '../departments/department-names';
import { departments } from '../departments/tables';
import { imageUrl } from '../images/images';
import { isWithinReach } from '../roles/reach';
import { roles } from '../roles/tables';
import { users } from './tables';

/** A company has hundreds of members at most, so they are matched here and need no index. */
async function matchingMembers(
  { db }: MemberScope,
  query: string | null,
): Promise<SQL | undefined> {
  if (!query) return undefined;
  const { id, firstName, lastName, mobile, email, post, personnelCode } = users;
  const rows = await db
    .select({ id, words: { firstName, lastName, mobile, email, post, personnelCode } })
    .from(users);
  const matches = rows.filter(({ words }) =>
    matchesSearch(parseMobile(query) ?? query, Object.values(words).join(' ')),
  );
  return inArray(
    id,
    matches.map((row) => row.id),
  );
}

export async function listMembers(
  scope: MemberScope,
  { q, roleId, departmentId, ...page }: ParsedInputOf<typeof api.listMembers>,
): Promise<Page<Presentable<api.MemberRow>>> {
  const { db, member } = scope;
  if (roleId) await findOwned(scope, roles, roleId);
  if (departmentId) await findOwned(scope, departments, departmentId);
  const filter = and(
    roleId ? eq(users.roleId, roleId) : isNotNull(users.roleId),
    departmentId ? eq(users.departmentId, departmentId) : undefined,
    await matchingMembers(scope, q),
  );
  const pager = newestFirst<{ id: number; createdAt: Date }>(
    { time: users.createdAt, id: users.id },
    (user) => user.createdAt,
    page,
  );
  const rows = await db
    .select()
    .from(users)
    .innerJoin(roles, eq(roles.id, users.roleId))
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const departmentOf = await departmentNames(scope);
  const holdersOf = await countPer(scope, users.roleId);
  const members = rows.map(({ users: user, roles: role }) => ({
    ...user,
    role,
    img: imageUrl(user.photoKey),
    department: departmentOf(user.departmentId),
    isLastSenior: role.isSenior && holdersOf(role.id) === 1,
    isWithinReach: isWithinReach(role, member),
  }));
  return pager.toPage(members, await db.$count(users, filter));
}
