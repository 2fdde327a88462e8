import type { Named } from '@jazb/core/contract/shapes';
import type { I18n } from '@lingui/core';
import { getTableColumns } from 'drizzle-orm';
import { categoryOf } from '../lookups/job-categories';
import { cityOf, provinceOf } from '../lookups/places';
import { type JobRecord, jobs } from './tables';

const { duties: _duties, ...lightColumns } = getTableColumns(jobs);

/** For lists: a description can hold most of a megabyte of images. */
export const jobListColumns = lightColumns;

export function namesOf(
  job: Pick<JobRecord, 'categoryId' | 'subcategoryId' | 'provinceId' | 'cityId'>,
  i18n: I18n,
): { category: Named; subcategory: Named | null; province: Named; city: Named | null } {
  return {
    category: categoryOf(job.categoryId, 0, i18n) as Named,
    subcategory: categoryOf(job.subcategoryId, job.categoryId, i18n),
    province: provinceOf(job.provinceId, i18n) as Named,
    city: cityOf(job.cityId, i18n),
  };
}
