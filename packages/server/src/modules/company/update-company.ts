import { tehranToday } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/company';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { requireJobField } from '../lookups/job-fields';
import { requirePlace } from '../lookups/places';
import { lockCompany } from './lock-company';
import { claimSlug, demoSlug } from './slugs';
import { companies, companySlugs } from './tables';

// Each is kept for ever, so without a bound one company could take them all.
const maxSlugs = 10;

export async function updateCompany(
  scope: MemberScope,
  details: ParsedInputOf<typeof api.updateCompany>,
): Promise<void> {
  const { db, settings } = scope;
  requireJobField(details.jobFieldId);
  requirePlace(details);
  if (details.foundedOn && details.foundedOn > tehranToday()) {
    throw invalid({ foundedOn: msg`This date is in the future` });
  }
  await lockCompany(scope);
  const isReserved = settings.mode === 'production' && details.slug === demoSlug;
  if (isReserved || !(await claimSlug(scope, details.slug))) {
    throw invalid({ slug: msg`Another company has this address` }, 409);
  }
  if ((await db.$count(companySlugs)) > maxSlugs) {
    throw invalid(
      { slug: msg`The address has been changed too often. Choose one that you had before.` },
      409,
    );
  }
  await db.update(companies).set(details);
}
