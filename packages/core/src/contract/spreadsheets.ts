import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import {
  distinctBy,
  flag,
  list,
  longText,
  option,
  optional,
  recordId,
  secret,
  text,
  wholeNumber,
} from '../fields';
import { defineOperation } from './operation';
import { resumeSelection } from './resume-filter';
import { created, idsOf, instantText, nothing, pageInput, pageOf } from './shapes';

export const dateOrders = [
  { id: 'dayFirst', text: msg`Day, month, year` },
  { id: 'monthFirst', text: msg`Month, day, year` },
] as const;
export type DateOrder = (typeof dateOrders)[number]['id'];

export const salaryUnits = [
  { id: 'toman', text: msg`Tomans` },
  { id: 'millionToman', text: msg`Million tomans` },
  { id: 'rial', text: msg`Rials` },
] as const;
export type SalaryUnit = (typeof salaryUnits)[number]['id'];

export const importRowStatuses = [
  { id: 'ready', text: msg`Ready to add` },
  { id: 'waiting', text: msg`To be fixed` },
  /** Its mobile number is already in the job, or on another row. */
  { id: 'skipped', text: msg`Duplicates` },
  { id: 'added', text: msg`Added` },
] as const;
export type ImportRowStatus = (typeof importRowStatuses)[number]['id'];

const importSummary = z.object({
  id: z.number(),
  job: z.object({ id: z.number(), title: z.string() }),
  fileName: z.string(),
  /** `checking` and `adding` end by themselves, in `checked`. */
  status: z.enum(['mapping', 'checking', 'checked', 'adding']),
  rowCount: z.number(),
  counts: z.record(idsOf(importRowStatuses), z.number()),
  createdAt: instantText,
});

const resumeImport = z.extend(importSummary, {
  /** The outside job board that its resumes will have as their source. */
  jobBoardName: z.nullable(z.string()),
  /** The last check or adding stopped early. Asking again is safe. */
  wasInterrupted: z.boolean(),
  sheetNames: z.array(z.string()),
  sheetIndex: z.number(),
  columns: z.array(z.object({ heading: z.string(), samples: z.array(z.string()) })),
  /** What a column can hold: the standard fields, and the job's own questions. */
  fieldOptions: z.array(z.object({ id: z.string(), text: z.string(), isDate: z.boolean() })),
  /** One for each column; null leaves it out. These and the next two start as guesses. */
  fields: z.array(z.nullable(z.string())),
  dateOrder: z.nullable(idsOf(dateOrders)),
  salaryUnit: z.nullable(idsOf(salaryUnits)),
  dropsInvalid: z.boolean(),
});
export type ResumeImport = z.output<typeof resumeImport>;

const importRow = z.object({
  /** The row's number in the sheet. */
  id: z.number(),
  status: idsOf(importRowStatuses),
  /** The other row that has the same mobile number. */
  sameAsRow: z.nullable(z.number()),
  values: z.array(
    z.object({
      field: z.string(),
      typed: z.string(),
      /** As it was understood, in words. A salary is in tomans. */
      read: z.union([z.string(), z.number(), z.null()]),
      problem: z.nullable(z.string()),
    }),
  ),
});
export type ImportRow = z.output<typeof importRow>;

const importers = { caller: 'employer', right: 'resumes.edit' } as const;
const id = recordId('resumeImport');
const fieldName = text(msg`Column`);
const link = z.object({ url: z.string() });

export const createImport = defineOperation({
  summary: 'Upload an XLSX or CSV file. Only its uploader sees the import, and only for a day.',
  method: 'POST',
  path: '/api/v2/resume-imports',
  access: importers,
  input: z.object({
    jobId: recordId('job', msg`Job`),
    /** An ad that is connected to that job, when the file is its board's export. */
    jobBindingId: optional(recordId('jobBinding')),
  }),
  uploads: { fields: ['file'], maxFiles: 1, maxBytes: limits.spreadsheetBytes },
  output: created,
});

export const listImports = defineOperation({
  summary: "The caller's latest imports",
  method: 'GET',
  path: '/api/v2/resume-imports',
  access: importers,
  input: nothing,
  output: z.object({ data: z.array(importSummary) }),
});

export const getImport = defineOperation({
  summary: "An import's columns, choices and progress",
  method: 'GET',
  path: '/api/v2/resume-imports/{id}',
  access: importers,
  input: z.object({ id }),
  output: resumeImport,
});

export const chooseImportSheet = defineOperation({
  summary: 'Start over with another sheet of the same file',
  method: 'PUT',
  path: '/api/v2/resume-imports/{id}/sheet',
  access: importers,
  input: z.object({ id, sheetIndex: wholeNumber(msg`Sheet`, { min: 0 }) }),
  output: nothing,
  successCode: 204,
});

export const checkImport = defineOperation({
  summary: 'Say what each column holds, and start checking every row. Nothing is added yet.',
  method: 'PUT',
  path: '/api/v2/resume-imports/{id}/columns',
  access: importers,
  input: z.object({
    id,
    fields: list(optional(fieldName), { max: limits.spreadsheetColumns }).check(
      distinctBy((field) => field),
    ),
    /** For Gregorian dates such as 01/02/1990. Without it, their rows wait. */
    dateOrder: optional(option(msg`Order of dates`, dateOrders)),
    /** For amounts that name no unit. Without it, their rows wait. */
    salaryUnit: optional(option(msg`Unit of salaries`, salaryUnits)),
    /** An optional value that cannot be read is left empty, and its row does not wait. */
    dropsInvalid: optional(flag()),
  }),
  output: nothing,
  successCode: 204,
});

export const listImportRows = defineOperation({
  summary: 'Checked rows, in the order of the sheet',
  method: 'GET',
  path: '/api/v2/resume-imports/{id}/rows',
  access: importers,
  input: z.object({ id, status: optional(option(msg`Status`, importRowStatuses)), ...pageInput }),
  output: z.object(pageOf(importRow)),
});

export const fixImportRow = defineOperation({
  summary: "Correct a waiting row. A value that is still wrong is refused under its field's name.",
  method: 'PUT',
  path: '/api/v2/resume-imports/{id}/rows/{row}',
  access: importers,
  input: z.object({
    id,
    row: wholeNumber(msg`Row`, { min: 1 }),
    values: list(z.object({ field: fieldName, typed: optional(longText(msg`Value`)) })),
  }),
  output: z.object({ status: idsOf(importRowStatuses) }),
});

export const runImport = defineOperation({
  summary:
    'Start adding the rows that are ready. Nobody is added twice, and nothing is overwritten.',
  method: 'POST',
  path: '/api/v2/resume-imports/{id}/run',
  access: importers,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
});

export const deleteImport = defineOperation({
  summary: 'Stop an import, and remove its file and rows. The resumes that it added stay.',
  method: 'DELETE',
  path: '/api/v2/resume-imports/{id}',
  access: importers,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
});

export const getWaitingRowsLink = defineOperation({
  summary: 'A five-minute address for the waiting rows as XLSX, each with what is wrong with it',
  method: 'GET',
  path: '/api/v2/resume-imports/{id}/waiting-rows-link',
  access: importers,
  input: z.object({ id }),
  output: link,
});

export const getImportSampleLink = defineOperation({
  summary: "A five-minute address for a sheet to fill in, with the job's own questions",
  method: 'GET',
  path: '/api/v2/resume-imports/sample-link',
  access: importers,
  input: z.object({ jobId: optional(recordId('job')) }),
  output: link,
});

export const exportResumes = defineOperation({
  summary: 'A five-minute address for every selected resume as XLSX, in the language of this call',
  method: 'POST',
  path: '/api/v2/resume-exports',
  access: { caller: 'employer', right: 'resumes.export', whenExpired: true },
  input: z.object({ selection: resumeSelection }),
  output: z.extend(link, { count: z.number() }),
});

export const readSpreadsheet = defineOperation({
  summary: "The file behind one of these addresses. The session's access is checked again.",
  method: 'GET',
  path: '/api/v2/spreadsheets/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`) }),
  output: 'file',
});
