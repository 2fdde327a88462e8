import type { I18n } from '@lingui/core';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { newTrial } from '../billing/subscription';
import { addDefaultForm } from '../forms/default-form';
import { type NewUser, users } from '../members/tables';
import { addDefaultRejectReasons } from '../reject-reasons/default-reasons';
import { addDefaultRoles } from '../roles/default-roles';
import { addDefaultStepTemplate } from '../step-templates/default-template';
import { slugCandidates } from './slugs';
import { companies } from './tables';

type NewCompany = Pick<
  typeof companies.$inferInsert,
  'name' | 'site' | 'jobFieldId' | 'numberEmployees'
> &
  Partial<typeof companies.$inferInsert>;

async function insertCompany(scope: CompanyScope, company: NewCompany): Promise<void> {
  const trial = await newTrial(scope);
  for (const slug of slugCandidates(company)) {
    const inserted = await scope.db
      .insert(companies)
      .values({ id: scope.companyId, slug, ...trial, ...company })
      .onConflictDoNothing({ target: companies.slug })
      .returning({ id: companies.id });
    if (inserted.length > 0) return;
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
  await addDefaultStepTemplate(scope, i18n);
  await addDefaultRejectReasons(scope, i18n);
  const { id } = await one(
    scope.db
      .insert(users)
      .values({ ...founder, type: 'employer', roleId: seniorRoleId })
      .returning({ id: users.id }),
  );
  return { founderId: id };
}
