import { rights } from '@jazb/core/access';
import { translators } from '@jazb/core/i18n';
import { desc } from 'drizzle-orm';
import { plans } from '../modules/billing/tables';
import { createCompany } from '../modules/company/create-company';
import { fullName } from '../modules/members/full-name';
import { one } from '../platform/database/queries';
import type { CompanyScope } from '../platform/database/scope';
import type { MemberScope } from '../platform/http/caller';

type Founding = Parameters<typeof createCompany>;

/** Founds a demo company on the largest plan, and goes on as its founder. */
export async function foundDemoCompany(
  scope: CompanyScope,
  company: Founding[1],
  founder: Founding[2],
): Promise<MemberScope> {
  const { settings, companyId } = scope;
  const i18n = translators.fa;
  const largest = await one(scope.db.select().from(plans).orderBy(desc(plans.oneYearPrice)));
  const demo = { planId: largest.id, ...company, isDemo: true };
  const { founderId } = await createCompany(scope, demo, founder, i18n);
  return {
    ...scope,
    // Nothing has really happened, so nobody is told.
    emit: async () => {},
    // It is seeded before the server listens, and so before it knows its own address.
    settings: { ...settings, publicUrl: settings.publicUrl || `http://localhost:${settings.port}` },
    i18n,
    ip: null,
    member: {
      type: 'employer',
      id: founderId,
      sessionId: 0,
      companyId,
      name: fullName(founder),
      rights,
      isSenior: true,
      remainingDays: null,
    },
  };
}
