import { rialsPerToman } from '@jazb/core';
import type { ApplicationForm } from '@jazb/core/application';
import { customFieldsInput, fieldsInput } from '@jazb/core/contract/application-form';
import { editedStepsInput, jobDataInput, jobInput } from '@jazb/core/contract/job-shapes';
import type { createJob, Job } from '@jazb/core/contract/jobs';
import type { InputOf } from '@jazb/core/contract/operation';
import { optional, wholeNumber } from '@jazb/core/fields';
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { type ResumeForm, withEveryField } from '../../forms';
import { draftOf, type StepDraft } from '../../step-templates';
import type { JobChoices } from './use-job-choices';

type Unchosen = 'categoryId' | 'provinceId' | 'cooperationTypeId';

export interface JobValues extends ApplicationForm {
  /** Here `minSalary` is in tomans, as it is typed. */
  data: Omit<Job['data'], Unchosen> & Record<Unchosen, number | null>;
  militaryServiceStatusId: number | null;
  formId: number | null;
  isFormAdjusted: boolean;
  steps: StepDraft[];
  users: Job['users'];
}

// The contract takes numbers as text too; the editor's inputs only ever give the narrower types.
export const jobSchema = z.extend(jobInput, {
  data: z.extend(jobDataInput, {
    minSalary: optional(wholeNumber(msg`Minimum salary`, { max: 10 ** 12 })),
  }),
  fields: fieldsInput,
  customFields: customFieldsInput,
  steps: editedStepsInput,
}) as unknown as z.ZodMiniType<unknown, JobValues>;

export function questionsFrom(form: ApplicationForm | undefined): ApplicationForm {
  return { fields: withEveryField(form?.fields ?? []), customFields: form?.customFields ?? [] };
}

/** Most of a company's jobs are in one place, so a new one starts in that of another. */
export function blankJob({ forms, templates, examples: [example] }: JobChoices): JobValues {
  const form = forms.find(({ isDefault }) => isDefault);
  const template = templates.find(({ isDefault }) => isDefault);
  return {
    data: {
      title: '',
      departmentId: null,
      categoryId: null,
      subcategoryId: null,
      provinceId: example?.province.id ?? null,
      cityId: example?.city?.id ?? null,
      workArea: '',
      cooperationTypeId: null,
      isRemote: false,
      minSalary: null,
      experienceYears: null,
      minDegreeId: null,
      genderId: null,
      duties: '',
      employerDescription: '',
      headcount: null,
    },
    militaryServiceStatusId: null,
    formId: form?.id ?? null,
    isFormAdjusted: false,
    ...questionsFrom(form),
    steps: template?.steps.map(draftOf) ?? [],
    users: [],
  };
}

export function valuesOf(job: Job, { forms }: JobChoices): JobValues {
  const { data, militaryServiceStatusId, formId, users } = job;
  const form = forms.find(({ id }) => id === formId);
  return {
    data: {
      ...data,
      minSalary: data.minSalary && Math.round(data.minSalary / rialsPerToman),
      workArea: data.workArea ?? '',
      employerDescription: data.employerDescription ?? '',
    },
    militaryServiceStatusId,
    formId,
    isFormAdjusted: Boolean(job.fields || job.customFields),
    fields: withEveryField(job.fields ?? form?.fields ?? []),
    customFields: job.customFields ?? form?.customFields ?? [],
    steps: job.steps.map(draftOf),
    users,
  };
}

/** The parts of the form that differ for this job. A null part goes on following the form. */
export function adjustmentsTo(
  form: ResumeForm | undefined,
  { fields, customFields }: ApplicationForm,
): Pick<Job, 'fields' | 'customFields'> {
  const original = questionsFrom(form);
  const unlessSame = <Part>(part: Part, followed: Part): Part | null =>
    JSON.stringify(part) === JSON.stringify(followed) ? null : part;
  return {
    fields: unlessSame(fields, original.fields),
    customFields: unlessSame(customFields, original.customFields),
  };
}

export function inputOf(
  values: JobValues,
  { forms }: JobChoices,
): Omit<InputOf<typeof createJob>, 'isActive' | 'requestId'> {
  const { data, militaryServiceStatusId, formId, users, steps } = values;
  const form = forms.find(({ id }) => id === formId);
  return {
    data: { ...data, minSalary: data.minSalary && data.minSalary * rialsPerToman },
    militaryServiceStatusId,
    formId,
    ...(values.isFormAdjusted ? adjustmentsTo(form, values) : { fields: null, customFields: null }),
    steps: steps.map(({ id, name, kind, approverIds }) => ({ id, name, kind, approverIds })),
    users,
  };
}
