import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { degrees, genders, maritalStatuses, militaryStatuses } from '../domain/options';
import {
  date,
  email,
  mobile,
  nationalCode,
  option,
  optional,
  phone,
  recordId,
  sharedId,
  text,
} from '../fields';
import { defineOperation } from './operation';
import { pipelineStep } from './pipeline';
import { resumeFilter, sortInput } from './resume-filter';
import { historyEntry, resumeDetails, resumeRow } from './resume-shapes';
import { instantText, nothing, pageInput, pageOf } from './shapes';

const id = recordId('resume');

/** A passage in which the query was found, cut where the highlights start and end. */
const snippet = z.object({
  place: z.enum(['records', 'answers', 'file']),
  parts: z.array(z.object({ text: z.string(), isMatch: z.boolean() })),
});
export type Snippet = z.output<typeof snippet>;

export const listResumes = defineOperation({
  summary:
    'List and search the resumes of the jobs that the caller has access to, by default the most ' +
    'recently received or moved first. A list in the query is JSON, or repeats its name.',
  method: 'GET',
  path: '/api/v2/resumes',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.extend(resumeFilter, { sort: sortInput, ...pageInput }),
  output: z.object({
    ...pageOf(z.extend(resumeRow, { snippets: z.array(snippet) })),
    /** A search stops counting at 1,000, unless it is within one job. Its pages go on. */
    totalIsCapped: z.boolean(),
  }),
});

export const getResume = defineOperation({
  summary: 'A resume with its details, files and history, and the steps it can go to',
  method: 'GET',
  path: '/api/v2/resumes/{id}',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id }),
  output: z.object({
    ...resumeRow.shape,
    ...resumeDetails.shape,
    candidateId: z.number(),
    /** The name of the identified link that it came by. */
    /** The link, publisher or job board that it came by. */
    sourceName: z.nullable(z.string()),
    /** The records were read from the file, not typed by the candidate. */
    hasRecordsFromFile: z.boolean(),
    /** There are sensitive details, and the caller may not see them. */
    hasHiddenDetails: z.boolean(),
    /** What was sent for this resume after the first application, newest first. */
    laterSubmissions: z.array(z.extend(resumeDetails, { id: z.number(), receivedAt: instantText })),
    /** Files that members have added. */
    attachments: z.array(
      z.extend(resumeDetails.shape.files.def.element, {
        uploaderName: z.string(),
        createdAt: instantText,
        canDelete: z.boolean(),
      }),
    ),
    /** The candidate's other resumes in jobs that the caller has access to, and in the pool. */
    otherResumes: z.array(resumeRow),
    isInPool: z.boolean(),
    /** Other candidates with this email address or national code, and merges to undo. */
    duplicateCount: z.number(),
    openTaskCount: z.number(),
    steps: z.array(pipelineStep),
    /** Newest first. */
    history: z.array(historyEntry),
    permissions: z.object({
      /** False for someone who is let in only as an interviewer. */
      canOpenJob: z.boolean(),
      canComment: z.boolean(),
      /** Also to tag and assign. */
      canMove: z.boolean(),
      canEdit: z.boolean(),
      canShare: z.boolean(),
      canMessage: z.boolean(),
      canSendTests: z.boolean(),
      canSchedule: z.boolean(),
      canOffer: z.boolean(),
      canDelete: z.boolean(),
    }),
  }),
});
export type Resume = z.output<typeof getResume.output>;

export const updateResume = defineOperation({
  summary:
    "Correct a resume's personal details. Another mobile number makes it that candidate's. The " +
    'national code stays as it is for a caller who may not see it, and `more` when absent.',
  method: 'PUT',
  path: '/api/v2/resumes/{id}',
  access: { caller: 'employer', right: 'resumes.edit' },
  input: z.object({
    id,
    firstName: text(msg`First name`),
    lastName: text(msg`Last name`),
    mobile: mobile(),
    email: optional(email()),
    genderId: optional(option(msg`Gender`, genders)),
    cityId: optional(sharedId(msg`City`)),
    phoneNumber: optional(phone()),
    nationalIdCode: optional(nationalCode()),
    more: z.optional(
      z.object({
        birthDate: optional(date(msg`Birth date`, '1995-03-21')),
        degreeId: optional(option(msg`Degree`, degrees)),
        maritalStatusId: optional(option(msg`Marital status`, maritalStatuses)),
        militaryServiceStatusId: optional(option(msg`Military status`, militaryStatuses)),
      }),
    ),
  }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The resume has been edited`,
});

export const changeResumeJob = defineOperation({
  summary: "Move a resume, with its notes, scores and files, to another job's first step",
  method: 'PUT',
  path: '/api/v2/resumes/{id}/job',
  access: { caller: 'employer', right: 'resumes.move' },
  input: z.object({ id, jobId: recordId('job', msg`Job`) }),
  output: nothing,
  successCode: 211,
  successMessage: msg`The resume has been moved`,
});

export const deleteResume = defineOperation({
  summary: 'Delete a resume for good, with its files, notes, scores, tasks and messages',
  method: 'DELETE',
  path: '/api/v2/resumes/{id}',
  access: { caller: 'employer', right: 'resumes.delete' },
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The resume has been deleted`,
});
