import type { Profile } from '@jazb/core/contract/profile';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { noLimits } from '../billing/subscription';
import { plans } from '../billing/tables';
import { companies } from '../company/tables';
import { imageUrl } from '../images/images';
import { users } from '../members/tables';
import { roles } from '../roles/tables';
import { balanceOf } from '../wallet/ledger';

export async function getProfile(scope: MemberScope): Promise<Profile> {
  const { db, member, settings, i18n } = scope;
  const { user, role, company, plan } = await one(
    db
      .select({ user: users, role: roles, company: companies, plan: plans })
      .from(users)
      .innerJoin(roles, eq(roles.id, users.roleId))
      .innerJoin(companies, eq(companies.id, users.companyId))
      .innerJoin(plans, eq(plans.id, companies.planId))
      .where(eq(users.id, member.id)),
  );
  const planName = plan.isTrial ? i18n._(msg`Trial`) : plan.name;
  return {
    canSee: [...member.rights],
    user: {
      ...user,
      userId: user.id,
      companyId: company.id,
      img: imageUrl(user.photoKey),
      roleId: role.id,
      roleName: role.name,
      isSenior: role.isSenior,
    },
    company: { ...company, logo: imageUrl(company.logoKey) },
    plan: settings.isBillingOn ? { name: planName, endsOn: company.planEndsOn } : null,
    remainingDaysOfActivePlan: member.remainingDays,
    wallet: await balanceOf(scope),
    ...(settings.isBillingOn ? plan.limits : noLimits),
  };
}
