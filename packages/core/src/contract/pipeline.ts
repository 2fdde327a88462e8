import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { archiveStepId } from '../domain/constants';
import { list, longText, optional, recordId, report, wholeNumber } from '../fields';
import { noRejectReason } from '../validation';
import { applicationForm } from './application-form';
import { defineOperation } from './operation';
import { boardFilter, sortInput } from './resume-filter';
import { resumeRow } from './resume-shapes';
import { nothing, pageOf } from './shapes';
import { stepOutline } from './step-templates';

export const pipelineStep = z.extend(stepOutline, {
  id: z.number(),
  /** Whether the caller may move, reject or return the resumes of this step. */
  canMove: z.boolean(),
  /** Empty when the step is not kept for named approvers. */
  approverNames: z.array(z.string()),
});
export type PipelineStep = z.output<typeof pipelineStep>;

export const getBoard = defineOperation({
  summary:
    "A job's steps, each with its exact count and its first resumes. The resume list, given " +
    "the job, a step, the same filters and that step's cursor, has the rest.",
  method: 'GET',
  path: '/api/v2/jobs/{id}/board',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('job'), ...boardFilter, sort: sortInput }),
  output: z.object({
    job: z.extend(resumeRow.shape.job, {
      canEdit: z.boolean(),
      /** Also to tag and assign. */
      canMoveResumes: z.boolean(),
      canAddResumes: z.boolean(),
      headcount: z.nullable(z.number()),
      /** These two ignore the filters. The waiting are those neither hired nor archived. */
      hiredCount: z.number(),
      waitingCount: z.number(),
      /** The questions of its form, to filter by. */
      customFields: applicationForm.shape.customFields,
    }),
    version: z.number(),
    steps: z.array(
      z.extend(pipelineStep, {
        ...pageOf(resumeRow),
        /** Of its step rules that are switched on. */
        ruleCount: z.number(),
        /** One of them writes to the candidates who are moved here. */
        messagesOnEntry: z.boolean(),
      }),
    ),
    archive: z.object(pageOf(resumeRow)),
  }),
});
export type Board = z.output<typeof getBoard.output>;

export const getBoardVersion = defineOperation({
  summary: "A counter that grows with every change to a job's board. It is cheap to poll.",
  method: 'GET',
  path: '/api/v2/jobs/{id}/board/version',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('job') }),
  output: z.object({ version: z.number() }),
});

export const rejection = z.object({
  ids: list(recordId('rejectReason'), { whenEmpty: noRejectReason }),
  description: optional(longText(msg`Note`)),
  /** A message to the candidate. Returning the resume before it has left cancels it. */
  patternId: optional(recordId('messagePattern', msg`Message pattern`)),
  delayMinutes: optional(wholeNumber(msg`Delay`, { min: 0, max: 14 * 24 * 60 })),
});

export const moveInput = {
  newStepId: recordId('step', msg`Step`),
  // Clients send an empty list with an ordinary move.
  rejectReasons: z.nullish(z.extend(rejection, { ids: list(recordId('rejectReason')) })),
};
export type Move = z.output<z.ZodMiniObject<typeof moveInput>>;

export function rejectionIsGiven(payload: z.core.ParsePayload<Move>): void {
  const { newStepId, rejectReasons } = payload.value;
  if (newStepId === archiveStepId && !rejectReasons?.ids.length) {
    report(payload, noRejectReason, ['rejectReasons', 'ids']);
  }
}

export const moveResume = defineOperation({
  summary:
    'Move a resume to a step. Step 1 rejects it and needs reasons; any other step returns a ' +
    'rejected resume to the cycle. With `fromStepId`, a resume that has since moved answers 409.',
  method: 'PUT',
  path: '/api/v2/resumes/{id}/steps',
  access: { caller: 'employer', right: 'resumes.move' },
  input: z
    .object({
      id: recordId('resume'),
      fromStepId: optional(recordId('step', msg`Step`)),
      ...moveInput,
    })
    .check(rejectionIsGiven),
  output: nothing,
  successCode: 211,
  successMessage: msg`The resume has been moved`,
});
