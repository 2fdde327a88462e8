import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { jobAccessLevels } from '../access/job-access';
import { cooperationTypes, degrees, genders, militaryRequirements } from '../domain/options';
import {
  distinctBy,
  flag,
  list,
  longText,
  option,
  optional,
  recordId,
  richText,
  sharedId,
  text,
  wholeNumber,
} from '../fields';
import { noAccessLevel } from '../validation';
import { customFieldsInput, fieldsInput } from './application-form';
import { idsOf, named } from './shapes';
import { stepListRules, stepOutlineInput } from './step-templates';

const optionalId = z.nullable(z.number());

/** What every list of jobs shows, to employers and to the public. */
export const jobHeadline = {
  id: z.number(),
  title: z.string(),
  category: named,
  province: named,
  city: z.nullable(named),
  cooperationTypeId: z.number(),
  isRemote: z.boolean(),
  /** Monthly, in rials. */
  minSalary: z.nullable(z.number()),
};

export const jobData = z.object({
  title: z.string(),
  categoryId: z.number(),
  subcategoryId: optionalId,
  provinceId: z.number(),
  cityId: optionalId,
  workArea: z.nullable(z.string()),
  cooperationTypeId: z.number(),
  isRemote: z.boolean(),
  minSalary: z.nullable(z.number()),
  experienceYears: z.nullable(z.number()),
  minDegreeId: optionalId,
  genderId: optionalId,
  duties: z.string(),
  employerDescription: z.nullable(z.string()),
  departmentId: optionalId,
  /** How many people it is to hire. */
  headcount: optionalId,
});

export const jobDataInput = z.object({
  title: text(msg`Job title`),
  categoryId: sharedId(msg`Category`, 1),
  subcategoryId: optional(sharedId(msg`Subcategory`, 101)),
  provinceId: sharedId(msg`Province`, 14),
  cityId: optional(sharedId(msg`City`, 1)),
  workArea: optional(text(msg`Work area`)),
  cooperationTypeId: option(msg`Cooperation type`, cooperationTypes),
  isRemote: optional(flag()),
  minSalary: optional(wholeNumber(msg`Minimum salary`, { max: 10 ** 13 })),
  experienceYears: optional(wholeNumber(msg`Related experience`, { max: 40 })),
  minDegreeId: optional(option(msg`Minimum degree`, degrees)),
  genderId: optional(option(msg`Gender`, genders)),
  duties: richText(msg`Job description and duties`),
  employerDescription: optional(longText(msg`Internal description`)),
  departmentId: optional(recordId('department', msg`Department`)),
  headcount: optional(wholeNumber(msg`Headcount`, { min: 1, max: 10_000 })),
});

export const jobAccessLevel = idsOf(jobAccessLevels);

const stepInput = z.extend(stepOutlineInput, {
  /** With none, anyone who may move this job's resumes may move them out of the step. */
  approverIds: z._default(list(recordId('member')), []),
});

export const newStepsInput = list(stepInput, stepListRules).check(
  distinctBy(({ name }) => name, 'name'),
);

/** A step with an `id` is kept, with its resumes; one without is new. */
export const editedStepsInput = list(
  z.extend(stepInput, { id: optional(recordId('step')) }),
  stepListRules,
).check(
  distinctBy(({ name }) => name, 'name'),
  distinctBy(({ id }) => id, 'id'),
);

export const jobInput = z.object({
  data: jobDataInput,
  militaryServiceStatusId: optional(option(msg`Military status`, militaryRequirements)),
  users: z.optional(
    list(
      z.object({
        userId: recordId('member', msg`Member`),
        accessLevels: list(jobAccessLevel, { max: 3, whenEmpty: noAccessLevel }),
      }),
    ).check(distinctBy(({ userId }) => userId, 'userId')),
  ),
  /** The company's default form when absent. */
  formId: optional(recordId('form', msg`Form`)),
  /** Null follows the form; a list replaces that part of it for this job alone. */
  fields: z.nullish(fieldsInput),
  customFields: z.nullish(customFieldsInput),
});
