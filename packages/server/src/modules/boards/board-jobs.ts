import type { AdFilter } from '@jazb/core/contract/ad-filter';
import { femaleGenderId, servedOrExempt } from '@jazb/core/domain';
import { and, type Column, eq, gte, inArray, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { equalsIfGiven, matching } from '../../platform/database/queries';
import { companies } from '../company/tables';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { publications } from '../publishers/tables';

/** For a query of `publications` joined to `jobs`. */
export function isShownBy(publisherId: number): SQL | undefined {
  return and(
    eq(publications.publisherId, publisherId),
    eq(publications.status, 'approved'),
    jobIsActive,
  );
}

// Enough of `fold` for a name. It is worked out here so that a new name is found at once.
const companyWords = sql`(select translate(lower(${companies.name}),
  ${'يىكآأإؤئة۰۱۲۳۴۵۶۷۸۹\u200c-.،,()«»'}, ${'ییکاااویه0123456789         '})
  from ${companies} where ${companies.id} = ${jobs.companyId})`;

/** A job that asks for nothing takes everyone. */
function takes(requirement: Column, given: unknown, isMet: () => SQL): SQL | undefined {
  return given == null ? undefined : or(isNull(requirement), isMet());
}

function meetsMilitaryRequirement(statusId: number): SQL {
  const broader = servedOrExempt.statusIds.includes(statusId) ? [servedOrExempt.id] : [];
  return inArray(jobs.militaryServiceStatusId, [statusId, ...broader]);
}

export function matchesBoardFilter(filter: Partial<AdFilter>): SQL | undefined {
  const { q, minSalary, experienceYears, degreeId, genderId } = filter;
  const statusId = genderId === femaleGenderId ? null : filter.militaryServiceStatusId;
  return and(
    matching(sql`${jobs.searchText} || ' ' || ${companyWords}`, q ?? null),
    ...(['categoryId', 'provinceId', 'cityId', 'cooperationTypeId', 'isRemote'] as const).map(
      (key) => equalsIfGiven(jobs[key], filter[key]),
    ),
    minSalary ? gte(jobs.minSalary, minSalary) : undefined,
    takes(jobs.experienceYears, experienceYears, () =>
      lte(jobs.experienceYears, Number(experienceYears)),
    ),
    takes(jobs.minDegreeId, degreeId, () => lte(jobs.minDegreeId, Number(degreeId))),
    takes(jobs.genderId, genderId, () => eq(jobs.genderId, Number(genderId))),
    takes(jobs.militaryServiceStatusId, statusId, () => meetsMilitaryRequirement(Number(statusId))),
  );
}
