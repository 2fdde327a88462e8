import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { resumeRow } from './resume-row';
import { instantText, nothing } from './shapes';

export const getDashboard = defineOperation({
  summary: 'Figures for the jobs and resumes that the caller has access to',
  method: 'GET',
  path: '/api/v2/dashboard',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    jobCount: z.number(),
    activeJobCount: z.number(),
    resumeCounts: z.object({
      total: z.number(),
      new: z.number(),
      inProgress: z.number(),
      hired: z.number(),
    }),
    /** The last 14 Tehran days, oldest first, with none left out. */
    receivedByDay: z.array(z.object({ date: z.string(), count: z.number() })),
    /** The latest resumes that wait in a step of the kind `new`. */
    awaitingReview: z.array(resumeRow),
  }),
});

const ofResume = { resumeId: z.number(), name: z.string(), jobTitle: z.string() };
const meeting = z.object({ id: z.number(), startsAt: instantText, ...ofResume });
const undecided = z.object({ ...ofResume, stepName: z.string(), movedAt: instantText });

function firstFew<Row extends z.ZodMiniObject>(
  row: Row,
): z.ZodMiniObject<{ total: z.ZodMiniNumber; data: z.ZodMiniArray<Row> }> {
  return z.object({ total: z.number(), data: z.array(row) });
}

export const getAgenda = defineOperation({
  summary: 'What needs the caller today: the first few of each kind, and how many there are',
  method: 'GET',
  path: '/api/v2/dashboard/agenda',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    /** Those of this Tehran day that they sit on or arranged, and that have no outcome yet. */
    interviews: firstFew(meeting),
    /** Those of the next seven days that they sit on. */
    upcoming: firstFew(meeting),
    /** Those of the last two weeks that they sat on and have not scored, the oldest first. */
    unscored: firstFew(meeting),
    /** Theirs, due today or overdue. */
    tasks: firstFew(
      z.object({
        id: z.number(),
        title: z.string(),
        deadline: z.string(),
        resumeId: z.nullable(z.number()),
      }),
    ),
    assigned: firstFew(undecided),
    /** Neither hired nor archived, and in one step for over seven days. The longest first. */
    stuck: firstFew(undecided),
  }),
});
export type Agenda = z.output<typeof getAgenda.output>;
