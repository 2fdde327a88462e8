// The team's work on the demo's resumes, through the same operations that users call.
import { addDays, tehranToday } from '@jazb/core';
import type { ResumeSelection } from '@jazb/core/contract/resume-filter';
import type { StepKind } from '@jazb/core/domain';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { assignResumes } from '../modules/bulk/assign-resumes';
import { tagResumes } from '../modules/bulk/tag-resumes';
import { listEntries, saveEntry } from '../modules/catalogues/entries';
import { checklists } from '../modules/checklists/tables';
import { setCheck } from '../modules/checks/checks';
import { jobSteps } from '../modules/jobs/tables';
import { addNote } from '../modules/notes/notes';
import { type ResumeRecord, resumes } from '../modules/resumes/tables';
import { saveView } from '../modules/saved-views/saved-views';
import { saveScore } from '../modules/scores/scores';
import { namedCards } from '../modules/scoring-cards/named-cards';
import { scoringCards } from '../modules/scoring-cards/tables';
import { tags } from '../modules/tags/tables';
import { createTask, setTaskStatus } from '../modules/tasks/change-tasks';
import type { MemberScope } from '../platform/http/caller';
import type { Random } from './random';
import type { DemoTeam } from './seed-team';

const remarks = [
  'سابقه‌اش با نیاز ما می‌خواند و توضیح‌هایش دقیق بود.',
  'انگیزه خوبی دارد، اما برای کار مستقل به چند ماه همراهی نیاز دارد.',
  'نمونه‌کارهایش مرتب و فکرشده است. درباره علت جابه‌جایی آخر بیشتر بپرسیم.',
];

export function selectionOf(chosen: { id: number }[]): ResumeSelection {
  return { resumes: chosen.map(({ id }) => ({ id, fromStepId: null })) };
}

export async function resumesAt({ db }: MemberScope, kind: StepKind): Promise<ResumeRecord[]> {
  const rows = await db
    .select()
    .from(resumes)
    .innerJoin(jobSteps, eq(jobSteps.id, resumes.stepId))
    .where(and(eq(jobSteps.kind, kind), isNull(resumes.archivedAt)))
    .orderBy(resumes.id);
  return rows.map((row) => row.resumes);
}

async function seedScreening({ as }: DemoTeam, random: Random): Promise<void> {
  const [checklist] = await listEntries(as.hr, checklists);
  const screened = await resumesAt(as.hr, 'screening');
  for (const [index, { id }] of screened.entries()) {
    const isReached = index % 3 > 0;
    await addNote(as.recruiter, {
      id,
      callOutcome: isReached ? 'reached' : 'noAnswer',
      text: isReached
        ? 'با ساعت کاری و محل شرکت مشکلی ندارد. از اول ماه آینده می‌تواند شروع کند.'
        : null,
      mentionIds: [],
    });
    for (const { text: item } of checklist?.items.slice(0, isReached ? random.between(2, 4) : 0) ??
      []) {
      await setCheck(as.recruiter, { id, checklistId: checklist?.id ?? 0, item, isChecked: true });
    }
  }
  await assignResumes(as.hr, {
    selection: selectionOf(screened),
    assigneeId: as.recruiter.member.id,
  });
}

async function seedScores(
  { as }: DemoTeam,
  finalists: ResumeRecord[],
  random: Random,
): Promise<void> {
  const [general] = await namedCards(as.hr);
  if (!general) return;
  const blind = await saveEntry(as.hr, scoringCards, {
    name: 'مصاحبه نهایی (امتیاز پنهان)',
    description: 'هر مصاحبه‌کننده پیش از دیدن نظر دیگران امتیاز می‌دهد',
    isBlind: true,
    competencies: general.competencies
      .slice(0, 3)
      .map(({ competencyId }) => ({ competencyId, weight: 1 })),
  });
  for (const [index, { id }] of finalists.entries()) {
    const level = random.between(12, 17);
    const score = (reviewer: MemberScope, cardId: number, count: number): Promise<void> =>
      saveScore(reviewer, {
        id,
        cardId,
        items: general.competencies
          .slice(0, count)
          .map(({ competencyId }) => ({ competencyId, score: level + random.between(0, 5) / 2 })),
        description: random.pick(remarks),
      });
    await score(as.hr, general.id, 5);
    await score(as.recruiter, general.id, 5);
    if (index % 2 === 0) await score(as.hr, blind.id, 3);
  }
}

async function seedTasks({ as }: DemoTeam, finalists: ResumeRecord[]): Promise<void> {
  const list = [
    ['referenceCheck', 'استعلام از محل کار قبلی', as.senior, -1],
    ['review', 'بررسی نمونه‌کارها پیش از مصاحبه دوم', as.senior, 2],
    ['call', 'هماهنگی زمان مصاحبه نهایی', as.recruiter, 1],
    ['documents', 'دریافت سابقه بیمه', as.recruiter, 5],
  ] as const;
  for (const [index, [type, title, { member }, days]] of list.entries()) {
    await createTask(as.hr, {
      type,
      title,
      assigneeId: member.id,
      deadline: addDays(tehranToday(), days),
      resumeId: finalists.at(-1 - index)?.id ?? null,
      note: index === 0 ? 'شماره معرف در انتهای رزومه آمده است.' : null,
    });
  }
  const { id } = await createTask(as.senior, {
    type: 'other',
    title: 'بازنویسی متن آگهی کارآموزی',
    assigneeId: as.hr.member.id,
    deadline: null,
    resumeId: null,
    note: null,
  });
  await setTaskStatus(as.hr, { id, status: 'done' });
}

export async function seedReview(team: DemoTeam, random: Random): Promise<void> {
  const { senior, hr } = team.as;
  const finalists = [...(await resumesAt(hr, 'interview')), ...(await resumesAt(hr, 'offer'))];
  await seedScreening(team, random);
  await seedScores(team, finalists, random);
  await seedTasks(team, finalists);

  const inCycle = await hr.db
    .select()
    .from(resumes)
    .where(isNull(resumes.archivedAt))
    .orderBy(resumes.id);
  const allTags = await listEntries(hr, tags);
  for (const [index, { id }] of allTags.slice(0, 4).entries()) {
    const selection = selectionOf(random.some(index === 0 ? finalists : inCycle, 6));
    await tagResumes(hr, { selection, addIds: [id], removeIds: [] });
  }
  const mine = finalists.slice(-4);
  await assignResumes(hr, { selection: selectionOf(mine), assigneeId: senior.member.id });
  for (const { id } of mine.slice(-2)) {
    const text = `@${senior.member.name} به نظرم برای مرحله بعد مناسب است. نظر شما چیست؟`;
    await addNote(hr, { id, text, callOutcome: null, mentionIds: [senior.member.id] });
  }
  await saveView(hr, {
    name: 'امتیاز ۱۶ به بالا',
    query: 'minScore=16&sort=score',
    jobId: null,
    isShared: true,
  });

  // All of it was written just now, and is spread over the time since each resume last moved.
  for (const [table, column] of [
    ['notes', 'created_at'],
    ['scores', 'at'],
    ['checks', 'at'],
    ['resume_history', 'at'],
  ] as const) {
    await hr.db.execute(sql`
      update ${sql.identifier(table)} as entry
      set ${sql.identifier(column)} = moved_at + (now() - moved_at) / 2
      from resumes where resumes.id = entry.resume_id and entry.${sql.identifier(column)} > now() - interval '1 second'`);
  }
}
