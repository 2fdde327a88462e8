// Apart from a resume's other shapes, so that a list loads none of the apply form's.
import * as z from 'zod/mini';
import { resumeSources, stepKinds, tagColours } from '../domain/hiring';
import { idsOf, instantText, named } from './shapes';

const optionalText = z.nullable(z.string());
const optionalNumber = z.nullable(z.number());

export const resumeRow = z.object({
  id: z.number(),
  firstName: z.string(),
  lastName: z.string(),
  mobile: z.string(),
  email: optionalText,
  city: z.nullable(named),
  degreeId: optionalNumber,
  /** The title of the latest job in their experience. */
  headline: optionalText,
  job: z.object({ id: z.number(), title: z.string(), isActive: z.boolean(), isPool: z.boolean() }),
  /** 1 in the archive. */
  stepId: z.number(),
  /** The step it is in or, in the archive, the step it was rejected from. */
  lastStep: z.extend(named, { kind: idsOf(stepKinds) }),
  source: idsOf(resumeSources),
  hasFile: z.boolean(),
  submissionCount: z.number(),
  rejectReasons: z.array(named),
  birthDate: optionalText,
  tags: z.array(z.extend(named, { colour: z.enum(tagColours) })),
  assignee: z.nullable(named),
  noteCount: z.number(),
  /** The mean of the scores that the caller may see, out of 20. */
  score: optionalNumber,
  /** Of all its scores, hidden ones too. */
  scoreCount: z.number(),
  /** The candidate's resumes in the caller's other jobs: a returning candidate has some. */
  otherResumeCount: z.number(),
  testCount: z.number(),
  /** Its latest score in an ability or custom test, out of 100. */
  testScore: optionalNumber,
  /** When its next interview starts. */
  interviewAt: z.nullable(instantText),
  receivedAt: instantText,
  movedAt: instantText,
});
export type ResumeRow = z.output<typeof resumeRow>;
