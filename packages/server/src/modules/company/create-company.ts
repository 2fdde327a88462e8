import type { I18n } from '@lingui/core';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { newTrial } from '../billing/subscription';
import { addDefaultReviewTools } from '../catalogues/default-review-tools';
import { addDefaultForm } from '../forms/default-form';
import { addDefaultHolidays } from '../holidays/default-holidays';
import { type NewUser, users } from '../members/tables';
import { addDefaultPatterns } from '../message-patterns/default-patterns';
import { addPool } from '../pool/pool';
import { addDefaultRejectReasons } from '../reject-reasons/default-reasons';
import { addDefaultFlow } from '../request-flows/flows';
import { addDefaultRoles } from '../roles/default-roles';
import { addDefaultStepTemplate } from '../step-templates/default-template';
import { giveStartingCredit } from '../wallet/ledger';
import { claimSlug, slugCandidates } from './slugs';
import { companies } from './tables';

type NewCompany = Pick<
  typeof companies.$inferInsert,
  'name' | 'site' | 'jobFieldId' | 'numberEmployees'
> &
  Partial<typeof companies.$inferInsert>;

async function insertCompany(scope: CompanyScope, company: NewCompany): Promise<void> {
  const { db, companyId } = scope;
  await db
    .insert(companies)
    .values({ id: companyId, slug: '', ...(await newTrial(scope)), ...company });
  for (const slug of company.slug ? [company.slug] : slugCandidates(company)) {
    if (!(await claimSlug(scope, slug))) continue;
    await db.update(companies).set({ slug });
    return;
  }
  throw new Error('No slug was free.');
}

/** Makes a company that can hire at once, with its defaults in the founder's language. */
export async function createCompany(
  scope: CompanyScope,
  company: NewCompany,
  founder: NewUser,
  i18n: I18n,
): Promise<{ founderId: number }> {
  await insertCompany(scope, company);
  const seniorRoleId = await addDefaultRoles(scope, i18n);
  await addDefaultForm(scope, i18n);
  await addPool(scope, i18n);
  await addDefaultStepTemplate(scope, i18n);
  await addDefaultRejectReasons(scope, i18n);
  await addDefaultReviewTools(scope, i18n);
  await addDefaultPatterns(scope, i18n);
  await addDefaultHolidays(scope, i18n);
  await giveStartingCredit(scope);
  const { id } = await one(
    scope.db
      .insert(users)
      .values({ ...founder, type: 'employer', roleId: seniorRoleId })
      .returning({ id: users.id }),
  );
  await addDefaultFlow(scope, id, i18n);
  return { founderId: id };
}
