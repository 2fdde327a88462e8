import * as z from 'zod/mini';
import { customFieldTypes } from '../application/form';
import { type RecordSection, recordSections } from '../application/record-sections';
import { instantText, named } from './shapes';

export { type ResumeRow, resumeRow } from './resume-row';

const optionalText = z.nullable(z.string());
const optionalNumber = z.nullable(z.number());

export const resumeFile = z.object({
  id: z.number(),
  /** The question it answers: `file`, `photo`, `identityImages` or a custom field's key. */
  field: z.string(),
  name: z.string(),
  /** The media type, judged by content. */
  type: z.string(),
  size: z.number(),
});
export type ResumeFile = z.output<typeof resumeFile>;

/** An answer keeps the question as it was asked, so later edits of the form cannot change it. */
export const customAnswer = z.object({
  key: z.string(),
  label: z.string(),
  type: z.enum(customFieldTypes),
  /** Null for a file, which is among the files under this key. */
  value: z.union([z.string(), z.number(), z.array(z.string()), z.null()]),
});
export type CustomAnswer = z.output<typeof customAnswer>;

/** What a candidate has told us. Sensitive details are null without the right to see them. */
export const resumeDetails = z.object({
  firstName: z.string(),
  lastName: z.string(),
  mobile: z.string(),
  email: optionalText,
  phoneNumber: optionalText,
  nationalIdCode: optionalText,
  genderId: optionalNumber,
  birthDate: optionalText,
  maritalStatusId: optionalNumber,
  militaryServiceStatusId: optionalNumber,
  city: z.nullable(named),
  degreeId: optionalNumber,
  /** Monthly, in rials. */
  expectedSalary: optionalNumber,
  coverLetter: optionalText,
  records: z.partialRecord(
    z.enum(Object.keys(recordSections) as RecordSection[]),
    z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
  ),
  customAnswers: z.array(customAnswer),
  files: z.array(resumeFile),
});
export type ResumeDetails = z.output<typeof resumeDetails>;

export const historyTypes = [
  'received',
  'resubmitted',
  'moved',
  'rejected',
  'withdrew',
  'restored',
  'jobChanged',
  'copied',
  'edited',
  'assigned',
  'unassigned',
  'tagged',
  'untagged',
  'scored',
  'fileAdded',
  'fileDeleted',
  'guestInvited',
  'guestRevoked',
  'schedulingLinkMade',
  'interviewSet',
  'interviewPicked',
  'interviewChanged',
  'interviewCancelled',
  'interviewDeclined',
  'interviewHeld',
  'interviewMissed',
  'offerMade',
  'offerAccepted',
  'offerDeclined',
  'offerWithdrawn',
  'testSent',
  'testCancelled',
  'testAnswered',
  'testGraded',
  'merged',
  'unmerged',
  'taskGiven',
  'checklistAttached',
  'messageQueued',
  'apiCallQueued',
  'ruleSkipped',
] as const;

/** Names are those of the moment, so history reads the same after a rename or a deletion. */
export const historyEntry = z.object({
  id: z.number(),
  type: z.enum(historyTypes),
  at: instantText,
  actorName: optionalText,
  /** The step rule that did it. */
  ruleName: z.optional(z.string()),
  /** What that rule left undone, and why, as in a rule's `problems`. */
  problem: z.optional(z.object({ action: optionalText, fault: z.string() })),
  fromStepName: z.optional(z.string()),
  toStepName: z.optional(z.string()),
  reasonNames: z.optional(z.array(z.string())),
  description: z.optional(z.string()),
  /** The job, member, tags, card, file, guest or mobile number that it concerns. */
  names: z.optional(z.array(z.string())),
  interviewAt: z.optional(instantText),
  /** The keys of the details that were edited. */
  fields: z.optional(z.array(z.string())),
});
export type HistoryEntry = z.output<typeof historyEntry>;
