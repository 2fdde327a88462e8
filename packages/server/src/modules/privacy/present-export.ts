import { listChecks } from '@jazb/core/contract/checks';
import { listResumeInterviews } from '@jazb/core/contract/interviews';
import { listNotes } from '@jazb/core/contract/notes';
import { listOffers } from '@jazb/core/contract/offers';
import { getResume } from '@jazb/core/contract/resumes';
import { listScores } from '@jazb/core/contract/scores';
import { listSittings } from '@jazb/core/contract/sittings';
import { listTasks } from '@jazb/core/contract/tasks';
import * as z from 'zod/mini';

const exportedResume = z.extend(
  z.omit(getResume.output, {
    otherResumes: true,
    permissions: true,
    steps: true,
    duplicateCount: true,
  }),
  {
    notes: listNotes.output.shape.data,
    scoringCards: listScores.output.shape.data,
    checklists: listChecks.output.shape.data,
    tasks: listTasks.output.shape.data,
    interviews: listResumeInterviews.output.shape.data,
    offers: listOffers.output.shape.data,
    tests: listSittings.output.shape.data,
    messages: z.array(
      z.object({
        channel: z.string(),
        recipient: z.string(),
        subject: z.nullable(z.string()),
        text: z.string(),
        createdAt: z.string(),
      }),
    ),
  },
);

/** The API's own shapes, which leave out storage keys and link secrets. */
export function presentExport(resume: object): object {
  return exportedResume.parse(JSON.parse(JSON.stringify(resume)));
}
