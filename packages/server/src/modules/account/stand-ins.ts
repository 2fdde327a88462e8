import { tehranToday } from '@jazb/core';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/account';
import { msg } from '@lingui/core/macro';
import { eq, gte } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { findMember } from '../members/find-member';
import { fullName } from '../members/full-name';
import { memberNames } from '../members/member-names';
import { users } from '../members/tables';
import { rightsOf } from '../roles/rights-of';

export interface Leave {
  userId: number;
  standInId: number;
  until: string;
}

/** Who is away today, and who decides for them. A stand-in's own stand-in inherits nothing. */
export async function currentLeaves({ db }: CompanyScope): Promise<Leave[]> {
  const rows = await db
    .select({ userId: users.id, standInId: users.standInId, until: users.standInUntil })
    .from(users)
    .where(gte(users.standInUntil, tehranToday()));
  return rows as Leave[];
}

export async function getStandIn(scope: MemberScope): Promise<OutputOf<typeof api.getStandIn>> {
  const [leaves, nameOf] = [await currentLeaves(scope), await memberNames(scope)];
  const own = leaves.find(({ userId }) => userId === scope.member.id);
  return {
    standIn: own ? { ...nameOf(own.standInId), until: own.until } : null,
    standingInFor: leaves
      .filter(({ standInId }) => standInId === scope.member.id)
      .map(({ userId, until }) => ({ ...nameOf(userId), until })),
  };
}

export async function setStandIn(
  scope: MemberScope,
  { standIn }: ParsedInputOf<typeof api.setStandIn>,
): Promise<void> {
  const { db, member } = scope;
  if (standIn) {
    const chosen = await findMember(scope, standIn.userId);
    const name = fullName(chosen);
    if (chosen.id === member.id)
      throw invalid({ 'standIn.userId': msg`Choose someone other than yourself` });
    if (!rightsOf(chosen.role).includes('requests.view')) {
      throw invalid({ 'standIn.userId': msg`${name} may not review recruitment requests` });
    }
    if (standIn.until < tehranToday())
      throw invalid({ 'standIn.until': msg`This date has passed` });
    await audit(scope, 'standInNamed', { to: name });
  } else {
    await audit(scope, 'standInEnded');
  }
  await db
    .update(users)
    .set({ standInId: standIn?.userId ?? null, standInUntil: standIn?.until ?? null })
    .where(eq(users.id, member.id));
}
