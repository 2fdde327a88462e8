import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { stepKinds } from '../domain/hiring';
import { flag, recordId, text } from '../fields';
import { defineOperation } from './operation';
import { idsOf, instantText, named, nothing } from './shapes';

const resumeChecklist = z.extend(named, {
  stepKind: z.nullable(idsOf(stepKinds)),
  /** A step rule has attached it to this resume. These come first. */
  isAttached: z.boolean(),
  /** A ticked item stays, even if it has since left the checklist. */
  items: z.array(
    z.object({
      text: z.string(),
      check: z.nullable(z.object({ byName: z.string(), at: instantText })),
    }),
  ),
});
export type ResumeChecklist = z.output<typeof resumeChecklist>;

export const listChecks = defineOperation({
  summary: 'Every checklist, with what has been ticked for this resume',
  method: 'GET',
  path: '/api/v2/resumes/{id}/checklists',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(resumeChecklist) }),
});

export const setCheck = defineOperation({
  summary: "Tick or untick a checklist's item, which is named by its text",
  method: 'PUT',
  path: '/api/v2/resumes/{id}/checklists/{checklistId}',
  access: { caller: 'employer', right: 'resumes.comment' },
  input: z.object({
    id: recordId('resume'),
    checklistId: recordId('checklist'),
    item: text(msg`Checklist item`),
    isChecked: flag(),
  }),
  output: nothing,
  successCode: 204,
});
