import type { JobFacets } from '@jazb/core/contract/public-shapes';
import type { Named } from '@jazb/core/contract/shapes';
import type { I18n } from '@lingui/core';
import type { SQL } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { namesOf } from '../jobs/job-headline';
import { jobs } from '../jobs/tables';

export async function facetsOf(
  { db }: Scope,
  isOpen: SQL | undefined,
  i18n: I18n,
): Promise<JobFacets> {
  const { categoryId, subcategoryId, provinceId, cityId, cooperationTypeId, isRemote } = jobs;
  const open = await db
    .selectDistinct({ categoryId, subcategoryId, provinceId, cityId, cooperationTypeId, isRemote })
    .from(jobs)
    .where(isOpen);
  const distinct = (key: 'category' | 'province' | 'city'): Named[] => {
    const all = open.flatMap((job) => namesOf(job, i18n)[key] ?? []);
    return [...new Map(all.map((each) => [each.id, each])).values()].sort((a, b) =>
      a.name.localeCompare(b.name, i18n.locale),
    );
  };
  return {
    categories: distinct('category'),
    provinces: distinct('province'),
    cities: distinct('city'),
    cooperationTypeIds: [...new Set(open.map((job) => job.cooperationTypeId))].sort(),
    hasRemote: open.some((job) => job.isRemote),
  };
}
