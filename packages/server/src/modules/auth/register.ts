import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/auth';
import type { RequestContext } from '../../platform/http/route';
import { createCompany } from '../company/create-company';
import { requireJobField } from '../lookups/job-fields';
import { withFreeContact } from './accounts';
import { hashPassword } from './passwords';
import { startSession } from './sessions';

export async function register(
  context: RequestContext,
  {
    name,
    site,
    numberEmployees,
    jobFieldId,
    password,
    ...person
  }: ParsedInputOf<typeof api.register>,
): Promise<api.TokenGrant> {
  const { database, i18n } = context;
  requireJobField(jobFieldId);
  const company = { name, site, numberEmployees, jobFieldId };
  const founder = { ...person, passwordHash: await hashPassword(password) };
  const user = await withFreeContact(database, person, () =>
    database.asNewCompany(async (scope) => {
      const { founderId } = await createCompany(scope, company, founder, i18n);
      return { id: founderId, companyId: scope.companyId };
    }),
  );
  return startSession(context, user);
}
