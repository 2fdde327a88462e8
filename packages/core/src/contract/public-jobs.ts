import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { standardQuestions } from '../application/questions';
import { limits } from '../domain/limits';
import { flag, optional, sharedId, text } from '../fields';
import { applicationForm } from './application-form';
import { jobData } from './job-shapes';
import { defineOperation } from './operation';
import { jobFacets, publicCompany, publicJobRow } from './public-shapes';
import { named, nothing, pageInput, pageOf, searchInput } from './shapes';
import { widgetRoutes } from './widget-routes';

export type PublicJobRow = z.output<typeof publicJobRow>;

const slug = text(msg`Company`);

export const listCompanyJobs = defineOperation({
  summary: "A company's open jobs, newest first, and the values that they can be filtered by",
  ...widgetRoutes.listCompanyJobs,
  access: { caller: 'widget' },
  input: z.object({
    slug,
    q: searchInput,
    categoryId: optional(sharedId(msg`Category`)),
    provinceId: optional(sharedId(msg`Province`)),
    cityId: optional(sharedId(msg`City`)),
    cooperationTypeId: optional(sharedId(msg`Cooperation type`)),
    isRemote: optional(flag()),
    ...pageInput,
  }),
  output: z.object({
    company: publicCompany,
    ...pageOf(publicJobRow),
    /** The id under which the company takes general applications, if it does. */
    generalJobId: z.nullable(z.number()),
    filters: jobFacets,
  }),
});

export const getPublicJob = defineOperation({
  summary:
    'An open job with its apply form. A closed job answers 410. With `company`, a job of any ' +
    'other company answers 404.',
  ...widgetRoutes.getPublicJob,
  access: { caller: 'widget' },
  input: z.object({ id: sharedId(), company: optional(slug) }),
  output: z.object({
    ...publicJobRow.shape,
    ...z.pick(jobData, {
      workArea: true,
      experienceYears: true,
      minDegreeId: true,
      genderId: true,
      duties: true,
    }).shape,
    subcategory: z.nullable(named),
    militaryServiceStatusId: z.nullable(z.number()),
    company: publicCompany,
    /** A general application, of which only the title, company and form mean anything. */
    isGeneral: z.boolean(),
    form: applicationForm,
    /** The test that it offers after its form. */
    testId: z.nullable(z.number()),
  }),
});
export type PublicJob = z.output<typeof getPublicJob.output>;

const standardFields = Object.entries(standardQuestions);

export const applyToJob = defineOperation({
  summary:
    "Apply to a job, as JSON or, with files, as multipart (lists are then JSON text). The job's " +
    '`form` says what is required, and a custom field is sent under its key. `expectedSalary` ' +
    'is in tomans. Applying again gives the same answer and overwrites nothing. A closed job ' +
    'answers 410.',
  ...widgetRoutes.applyToJob,
  access: { caller: 'widget' },
  // The rules depend on the job's form, so `checkAnswers` applies them; the keys are for the docs.
  input: z.looseObject({
    ...Object.fromEntries(
      standardFields
        .filter(([, { type }]) => type !== 'file')
        .map(([key]) => [key, z.optional(z.unknown())]),
    ),
    id: sharedId(),
    /** The code of the identified link that the candidate came by. */
    link: optional(text(msg`Link`)),
    /** The slug or id of the publisher that showed the ad. */
    publisher: optional(text(msg`Publisher`)),
  }),
  uploads: {
    fields: standardFields.filter(([, { type }]) => type === 'file').map(([key]) => key),
    maxFiles: 12,
    maxBytes: limits.resumeFileBytes,
  },
  output: nothing,
  successMessage: msg`Your application has been received`,
});
