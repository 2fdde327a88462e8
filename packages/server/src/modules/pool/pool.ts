// The talent pool is a job that no list of jobs shows. So its resumes are searched, tagged, noted
// and erased like any others, and a general application is an application to it.
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/pool';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { findEntry } from '../catalogues/entries';
import { defaultFormId } from '../forms/default-form';
import { forms } from '../forms/tables';
import { writeSteps } from '../jobs/job-steps';
import { type JobRecord, jobs } from '../jobs/tables';

// Every job must have these, and the pool's are never shown.
const unusedFacts = { categoryId: 1, provinceId: 8, cooperationTypeId: 1, isRemote: false };

export async function addPool(scope: CompanyScope, i18n: I18n): Promise<void> {
  const title = i18n._(msg`Talent pool`);
  const formId = await defaultFormId(scope);
  const { id } = await one(
    scope.db
      .insert(jobs)
      .values({
        ...unusedFacts,
        title,
        formId,
        duties: '',
        searchText: '',
        isPool: true,
        isEnabled: false,
      })
      .returning({ id: jobs.id }),
  );
  await writeSteps(scope, id, [{ name: i18n._(msg`In the pool`), kind: 'new' }]);
}

export function poolOf({ db }: CompanyScope): Promise<JobRecord> {
  return one(db.select().from(jobs).where(eq(jobs.isPool, true)));
}

export async function updatePool(
  scope: CompanyScope,
  { takesApplications, formId }: ParsedInputOf<typeof api.updatePool>,
): Promise<void> {
  if (formId) await findEntry(scope, forms, formId);
  await scope.db
    .update(jobs)
    .set({
      isEnabled: takesApplications,
      ...(takesApplications && { publishedAt: now }),
      ...(formId && { formId }),
    })
    .where(eq(jobs.isPool, true));
}
