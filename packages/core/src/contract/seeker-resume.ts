import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { type RecordSection, recordSections } from '../application/record-sections';
import { resumeParts } from '../application/saved-resume';
import { limits } from '../domain/limits';
import { genders, maritalStatuses, militaryStatuses } from '../domain/options';
import {
  date,
  email,
  field,
  flag,
  nationalCode,
  option,
  optional,
  phone,
  secret,
  sharedId,
  text,
  wholeNumber,
} from '../fields';
import { defineOperation } from './operation';
import { idsOf, instantText, named, nothing } from './shapes';

const access = { caller: 'jobseeker' } as const;
const anyone = { caller: 'anyone' } as const;
const optionalText = z.nullable(z.string());
const optionalNumber = z.nullable(z.number());
const recordSectionKeys = Object.keys(recordSections) as RecordSection[];

const rows = z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])));
const readableRows = { experience: rows, education: rows, skills: rows };
const savedFile = z.object({ name: z.string(), size: z.number() });

const seekerResume = z.object({
  id: z.number(),
  personal: z.object({
    firstName: z.string(),
    lastName: z.string(),
    genderId: optionalNumber,
    birthDate: optionalText,
    maritalStatusId: optionalNumber,
    militaryServiceStatusId: optionalNumber,
    nationalIdCode: optionalText,
    categoryId: optionalNumber,
  }),
  contact: z.object({
    /** The account's, which has been proved. */
    mobile: z.string(),
    email: optionalText,
    phoneNumber: optionalText,
    cityId: optionalNumber,
    city: z.nullable(z.extend(named, { provinceId: z.number() })),
  }),
  ...readableRows,
  languages: rows,
  courses: rows,
  projects: rows,
  honors: rows,
  links: rows,
  file: z.nullable(savedFile),
  /** How often each section has been saved. */
  versions: z.record(z.enum(['personal', 'contact', ...recordSectionKeys]), z.number()),
  completeness: z.object({ percent: z.number(), missing: z.array(idsOf(resumeParts)) }),
  updatedAt: instantText,
});
export type SeekerResume = z.output<typeof seekerResume>;

/** What a file says of its owner. Only a PDF or DOCX is read; other kinds have no status. */
const reading = z.object({
  status: z.nullable(z.enum(['parsed', 'no-text', 'encrypted', 'corrupt'])),
  firstName: optionalText,
  lastName: optionalText,
  mobile: optionalText,
  email: optionalText,
  ...readableRows,
});
export type ResumeReading = z.output<typeof reading>;

/** Their columns depend on the section, so `checkAnswers` applies the rules. */
const rowsInput = field(z.array(z.record(z.string(), z.unknown())), (given) => given, {
  example: [],
});
const readableRowsInput = {
  experience: optional(rowsInput),
  education: optional(rowsInput),
  skills: optional(rowsInput),
};

const version = wholeNumber(msg`Version`, { min: 0 });
const name = { firstName: text(msg`First name`), lastName: text(msg`Last name`) };
const fileUpload = { fields: ['file'], maxFiles: 1, maxBytes: limits.resumeFileBytes };
const saved = { output: seekerResume, successCode: 204, successMessage: msg`Saved` } as const;
const onConflict = 'If its `version` is no longer the latest, the answer is 409.';

export const getSeekerResume = defineOperation({
  summary: "The job seeker's saved resume. Years in its records are Jalali.",
  method: 'GET',
  path: '/api/v2/jobseeker/resume',
  access,
  input: nothing,
  output: seekerResume,
});

export const savePersonalData = defineOperation({
  summary: `Replace the resume's personal data. ${onConflict}`,
  method: 'PUT',
  path: '/api/v2/jobseeker/resume/personal',
  access,
  input: z.object({
    version,
    ...name,
    genderId: optional(option(msg`Gender`, genders)),
    birthDate: optional(date(msg`Birth date`, '1995-03-21')),
    maritalStatusId: optional(option(msg`Marital status`, maritalStatuses)),
    militaryServiceStatusId: optional(option(msg`Military status`, militaryStatuses)),
    nationalIdCode: optional(nationalCode()),
    categoryId: optional(sharedId(msg`Category`)),
  }),
  ...saved,
});

export const saveContactData = defineOperation({
  summary: `Replace the resume's contact details. ${onConflict}`,
  method: 'PUT',
  path: '/api/v2/jobseeker/resume/contact',
  access,
  input: z.object({
    version,
    email: optional(email()),
    phoneNumber: optional(phone()),
    cityId: optional(sharedId(msg`City`, 394)),
  }),
  ...saved,
});

export const saveResumeRecords = defineOperation({
  summary: `Replace a list of the resume, with rows as in an application. ${onConflict}`,
  method: 'PUT',
  path: '/api/v2/jobseeker/resume/records/{section}',
  access,
  input: z.object({ section: z.enum(recordSectionKeys), version, rows: rowsInput }),
  ...saved,
});

export const setSeekerFile = defineOperation({
  summary: "Set the resume's file, as multipart, and read it. No section is changed.",
  method: 'PUT',
  path: '/api/v2/jobseeker/resume/file',
  access,
  input: nothing,
  uploads: fileUpload,
  output: z.object({ reading }),
});

export const addToSeekerResume = defineOperation({
  summary:
    'Add what was read from a file. A detail fills only a blank, and a row that the resume ' +
    'already has is left out.',
  method: 'POST',
  path: '/api/v2/jobseeker/resume/additions',
  access,
  input: z.object({
    firstName: optional(name.firstName),
    lastName: optional(name.lastName),
    email: optional(email()),
    ...readableRowsInput,
  }),
  ...saved,
});

export const removeSeekerFile = defineOperation({
  summary: "Remove the resume's file",
  method: 'DELETE',
  path: '/api/v2/jobseeker/resume/file',
  access,
  input: nothing,
  ...saved,
  successMessage: msg`Deleted`,
});

export const getSeekerFileLink = defineOperation({
  summary: "A five-minute address for the resume's file, which works only while this session lasts",
  method: 'GET',
  path: '/api/v2/jobseeker/resume/file/link',
  access,
  input: nothing,
  output: z.object({ url: z.string() }),
});

export const readSeekerFile = defineOperation({
  summary: "The bytes of a saved resume's file",
  method: 'GET',
  path: '/api/v2/jobseeker/resume/file/content',
  access: anyone,
  input: z.object({ token: secret(msg`Link`) }),
  output: 'file',
});

export const exportJsonResume = defineOperation({
  summary: 'The saved resume in the JSON Resume format, with Gregorian years',
  method: 'GET',
  path: '/api/v2/jobseeker/resume/json-resume',
  access,
  input: nothing,
  output: z.object({ resume: z.record(z.string(), z.unknown()) }),
});

const resumeToken = secret(msg`Resume`);
const resumeDraft = { resumeId: z.number(), resumeToken: z.string(), file: z.nullable(savedFile) };
const onNoDraft = 'Without a live `resumeToken` it starts a draft, which lasts three days.';

export const setDraftFile = defineOperation({
  summary: `Before registering, give a draft resume its file, as multipart, and read it. ${onNoDraft}`,
  method: 'POST',
  path: '/api/v2/jobseeker/resume-drafts/file',
  access: anyone,
  input: z.object({ resumeToken: optional(resumeToken) }),
  uploads: fileUpload,
  output: z.object({ ...resumeDraft, reading }),
});

export const saveResumeDraft = defineOperation({
  summary: `Before registering, save a draft resume. ${onNoDraft}`,
  method: 'POST',
  path: '/api/v2/jobseeker/resume-drafts',
  access: anyone,
  input: z.object({
    resumeToken: optional(resumeToken),
    ...name,
    email: optional(email()),
    ...readableRowsInput,
    removeFile: optional(flag()),
  }),
  output: z.object(resumeDraft),
});

export const discardResumeDraft = defineOperation({
  summary: 'Delete a draft resume and its file',
  method: 'POST',
  path: '/api/v2/jobseeker/resume-drafts/discard',
  access: anyone,
  input: z.object({ resumeToken }),
  output: nothing,
  successCode: 204,
});
