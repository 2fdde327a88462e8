import { fold } from '@jazb/core';
import type { jobInput } from '@jazb/core/contract/job-shapes';
import { cooperationTypes, optionText } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { notEntered } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type * as z from 'zod/mini';
import type { CompanyScope } from '../../platform/database/scope';
import { invalid } from '../../platform/refusal';
import { isEmptyRichText, sanitiseRichText } from '../../platform/rich-text';
import { findEntry } from '../catalogues/entries';
import { departments } from '../departments/tables';
import { defaultFormId } from '../forms/default-form';
import { forms } from '../forms/tables';
import { requirePlace } from '../lookups/places';
import { namesOf } from './job-headline';
import type { jobs } from './tables';

type JobInput = z.output<typeof jobInput>;

function refuseUnknownOptions(data: JobInput['data']): void {
  const names = namesOf(data, translators.fa);
  if (!names.category) throw invalid({ 'data.categoryId': msg`No option exists` });
  if (data.subcategoryId && !names.subcategory) {
    throw invalid({ 'data.subcategoryId': msg`This subcategory is not in the chosen category` });
  }
  requirePlace(data, 'data.');
}

/** Only public words: the public list searches this too. */
function searchTextOf(
  job: Pick<JobInput['data'], 'title' | 'workArea' | 'cooperationTypeId' | 'isRemote'> &
    Parameters<typeof namesOf>[0],
): string {
  const words = Object.values(translators).flatMap((i18n) => [
    ...Object.values(namesOf(job, i18n)).map((each) => each?.name),
    optionText(cooperationTypes, job.cooperationTypeId, i18n),
    job.isRemote ? i18n._(msg`Remote`) : null,
  ]);
  return fold([job.title, job.workArea, ...new Set(words)].join(' '));
}

/** The columns that creating and updating a job both set, checked and cleaned. */
export async function jobValuesOf(
  scope: CompanyScope,
  { data, formId, fields, customFields, militaryServiceStatusId }: JobInput,
): Promise<Omit<typeof jobs.$inferInsert, 'isEnabled'>> {
  refuseUnknownOptions(data);
  if (data.departmentId) await findEntry(scope, departments, data.departmentId);
  const duties = sanitiseRichText(data.duties);
  if (isEmptyRichText(duties)) {
    throw invalid({ 'data.duties': notEntered(msg`Job description and duties`) });
  }
  return {
    ...data,
    duties,
    isRemote: data.isRemote ?? false,
    militaryServiceStatusId,
    searchText: searchTextOf(data),
    formId: formId ? (await findEntry(scope, forms, formId)).id : await defaultFormId(scope),
    fields: fields ?? null,
    customFields: customFields ?? null,
  };
}
