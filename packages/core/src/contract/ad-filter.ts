import { msg } from '@lingui/core/macro';
import type * as z from 'zod/mini';
import { cooperationTypes, degrees, genders, militaryStatuses } from '../domain/options';
import { flag, option, optional, sharedId, wholeNumber } from '../fields';
import { searchInput } from './shapes';

/** A search of a board. The last four describe the person, and find the jobs that would take them. */
export const adFilter = {
  q: searchInput,
  categoryId: optional(sharedId(msg`Category`)),
  provinceId: optional(sharedId(msg`Province`)),
  cityId: optional(sharedId(msg`City`)),
  cooperationTypeId: optional(option(msg`Cooperation type`, cooperationTypes)),
  isRemote: optional(flag()),
  /** Monthly, in rials. It leaves out the jobs that name no salary. */
  minSalary: optional(wholeNumber(msg`Minimum salary`, { max: 10 ** 13 })),
  experienceYears: optional(wholeNumber(msg`Related experience`, { max: 40 })),
  degreeId: optional(option(msg`Degree`, degrees)),
  genderId: optional(option(msg`Gender`, genders)),
  militaryServiceStatusId: optional(option(msg`Military status`, militaryStatuses)),
};
export type AdFilter = z.output<z.ZodMiniObject<typeof adFilter>>;
