import type { HistoryEntry } from '@jazb/core/contract/resume-shapes';
import type { Named } from '@jazb/core/contract/shapes';
import type { StepKind } from '@jazb/core/domain';
import type { JobStep } from '../../modules/jobs/tables';
import type { HistoryDetails, StoredDetails } from '../../modules/resumes/tables';
import type { DemoJob } from '../demo-jobs';
import type { Random } from '../random';
import type { DemoTeam } from '../seed-team';

export const dayInMs = 86_400_000;

interface Applicant {
  id: number;
  details: StoredDetails;
  receivedAt: number;
}

/** What became of one applicant. Times are in milliseconds. */
export interface Story extends Applicant {
  jobTitle: string;
  stepId: number;
  endedAt: number;
  /** Empty for someone who was hired. */
  reasons: Named[];
  history: {
    type: HistoryEntry['type'];
    actorId: number | null;
    at: number;
    details: HistoryDetails;
  }[];
  notes: { authorId: number; at: number; text: string }[];
}

interface Setting {
  job: DemoJob;
  steps: JobStep[];
  /** A new company's, in their order. */
  reasons: Named[];
  team: DemoTeam;
  random: Random;
}

/** The percentage who get past a step, the most days spent in it, and the likely reasons. */
const habits: Record<StepKind, { passes: number; days: number; reasons: number[] }> = {
  new: { passes: 58, days: 3, reasons: [0, 0, 0, 1, 2, 4] },
  screening: { passes: 55, days: 6, reasons: [0, 1, 1, 3, 5] },
  test: { passes: 65, days: 7, reasons: [1] },
  interview: { passes: 25, days: 10, reasons: [1, 3, 6, 8, 8] },
  offer: { passes: 0, days: 6, reasons: [3, 3, 7] },
  hired: { passes: 0, days: 0, reasons: [] },
};

const remarks = [
  'سابقه‌اش با نیاز تیم هم‌خوان است. درباره زمان شروع به کار بپرسیم.',
  'در گفت‌وگو مسلط و دقیق بود. حقوق درخواستی کمی بالاتر از بودجه است.',
  'نمونه‌کارها را دیدم؛ برای سطحی که می‌خواهیم جای رشد دارد.',
];

/** `place` is the applicant's in the job. Every sixteenth is hired. */
export function inventStory(
  { job, steps, reasons, team: { as }, random }: Setting,
  applicant: Applicant,
  place: number,
): Story {
  const head = { people: as.hr, product: as.manager, sales: as.sales, finance: as.finance }[
    job.department
  ];
  const story: Story = {
    ...applicant,
    jobTitle: job.title,
    stepId: 0,
    endedAt: applicant.receivedAt,
    reasons: [],
    history: [],
    notes: [],
  };
  const record = (
    type: HistoryEntry['type'],
    actorId: number | null,
    details: HistoryDetails,
  ): number => story.history.push({ type, actorId, details, at: story.endedAt });

  for (const [index, { id, name, kind }] of steps.entries()) {
    story.stepId = id;
    if (index === 0) record('received', null, { toStepName: name, toStepKind: kind });
    const next = steps[index + 1];
    if (!next || kind === 'hired') break;

    const habit = habits[kind];
    const deciders = { new: [as.recruiter, as.recruiter, as.hr], offer: [as.hr, as.senior] };
    const actorId = random.pick(
      kind === 'new' || kind === 'offer' ? deciders[kind] : [as.recruiter, as.hr, head],
    ).member.id;
    if (kind === 'interview') {
      const interviewAt = new Date(story.endedAt + dayInMs).toISOString();
      record('interviewSet', as.hr.member.id, { interviewAt });
    }
    story.endedAt += random.between(kind === 'new' ? 3 : 26, habit.days * 24) * 3_600_000;
    if (kind === 'interview' || random.between(1, 5) === 1) {
      const authorId = kind === 'interview' ? head.member.id : actorId;
      story.notes.push({ authorId, at: story.endedAt - 60_000, text: random.pick(remarks) });
    }

    const from = { fromStepName: name, fromStepKind: kind };
    if (place % 16 === 0 || random.between(1, 100) <= habit.passes) {
      record('moved', actorId, { ...from, toStepName: next.name, toStepKind: next.kind });
      continue;
    }
    const reason = reasons[random.pick(habit.reasons) % reasons.length] as Named;
    story.reasons = [{ id: reason.id, name: reason.name }];
    record('rejected', actorId, { ...from, reasonNames: [reason.name] });
    break;
  }
  return story;
}
