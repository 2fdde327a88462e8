import { formatNumber } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/sittings';
import type { TestQuestion } from '@jazb/core/contract/tests';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { desc, eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { conflict, found, invalid, notFound } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { fullName } from '../members/full-name';
import { memberNames } from '../members/member-names';
import { findResume } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { titleOf } from '../tests/find-test';
import { lockSitting } from './close-sitting';
import { testScored } from './events';
import { percentOf } from './marking';
import { stateOf, testOf } from './sitting-state';
import { type Sitting, sittings } from './tables';

async function presentAll(
  scope: MemberScope,
  given: Sitting[],
): Promise<Presentable<api.SittingRow>[]> {
  const nameOf = await memberNames(scope);
  const rows = [];
  for (const sitting of given) {
    const test = await testOf(scope, sitting);
    rows.push({
      ...sitting,
      test: { id: test.id, kind: test.kind, name: titleOf(test, scope.i18n) },
      state: stateOf(sitting),
      senderName: sitting.senderId ? nameOf(sitting.senderId).name : null,
      ungradedCount: sitting.marks?.filter((mark) => mark === null).length ?? 0,
    });
  }
  return rows;
}

export async function listSittings(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.SittingRow>[] }> {
  await findResume(scope, id);
  const rows = await scope.db
    .select()
    .from(sittings)
    .where(eq(sittings.resumeId, id))
    .orderBy(desc(sittings.id));
  return { data: await presentAll(scope, rows) };
}

async function answeredPaper(
  scope: MemberScope,
  sitting: Sitting,
): Promise<{ name: string; questions: TestQuestion[] }> {
  const test = await testOf(scope, sitting);
  if (test.kind !== 'custom') throw notFound();
  if (!sitting.finishedAt) throw conflict(msg`This test has not been answered yet`);
  return test;
}

export async function getSittingAnswers(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Presentable<api.SittingAnswers>> {
  const sitting = await findOwned(scope, sittings, id);
  const { resume, job, permissions, isLetIn } = await findResume(scope, found(sitting.resumeId));
  const { questions } = await answeredPaper(scope, sitting);
  return {
    sitting: found((await presentAll(scope, [sitting]))[0]),
    resume: { id: resume.id, name: fullName(resume), job },
    canGrade: permissions.canComment,
    canCompare: isLetIn,
    questions: questions.map((question, index) => ({
      ...question,
      answer: sitting.answers[index] ?? null,
      points: sitting.marks?.[index] ?? null,
    })),
  };
}

export async function gradeSitting(
  scope: MemberScope,
  { id, marks: given }: ParsedInputOf<typeof api.gradeSitting>,
): Promise<void> {
  const resumeId = found((await findOwned(scope, sittings, id)).resumeId);
  await findResume(scope, resumeId, 'canComment');
  const sitting = found(await lockSitting(scope, id));
  const { name, questions } = await answeredPaper(scope, sitting);
  const marks = [...(sitting.marks ?? [])];
  for (const { index, points } of given) {
    const question = questions[index];
    if (question?.type !== 'descriptive')
      throw invalid({ [`marks.${index}.points`]: msg`Only written answers are graded by hand` });
    const most = formatNumber(question.score, toLocale(scope.i18n.locale));
    if (points > question.score)
      throw invalid({ [`marks.${index}.points`]: msg`This question has at most ${most} points` });
    marks[index] = points;
  }
  const percent = percentOf(questions, marks);
  const scoredAt = sitting.scoredAt ?? (percent === null ? null : new Date());
  await scope.db.update(sittings).set({ marks, percent, scoredAt }).where(eq(sittings.id, id));
  if (percent === null || percent === sitting.percent) return;
  await recordHistory(scope, [resumeId], 'testGraded', { names: [name] });
  if (sitting.percent !== null) return;
  await scope.emit(testScored, {
    companyId: scope.companyId,
    resumeId,
    sittingId: id,
    testId: sitting.testId,
  });
}
