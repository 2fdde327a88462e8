import { randomUUID } from 'node:crypto';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { and, eq, inArray, isNull, lt, or } from 'drizzle-orm';
import { instruments } from '../../assessments';
import { secondsFromNow } from '../../platform/database/columns';
import type { Database } from '../../platform/database/database';
import type { CompanyScope, Scope } from '../../platform/database/scope';
import { hourly, type Task } from '../../platform/queue/task';
import { markBoardChanged } from '../jobs/board-version';
import { recordHistory } from '../resumes/history';
import { resumes } from '../resumes/tables';
import { type Test, titleOf } from '../tests/find-test';
import { testAnswered, testScored } from './events';
import { markOf, percentOf } from './marking';
import { isOverdue, testOf } from './sitting-state';
import { type Sitting, sittingLinks, sittings } from './tables';

/** Someone who takes a test for themselves has no company. */
export type SittingScope = Scope | CompanyScope;

export function asOwner<Result>(
  database: Database,
  companyId: number | null,
  work: (scope: SittingScope) => Promise<Result>,
): Promise<Result> {
  return companyId ? database.asCompany(companyId, work) : database.asSystem('public', work);
}

/** For a change that the board shows. The job's lock comes first, as it does for members. */
export async function lockSitting(scope: SittingScope, id: number): Promise<Sitting | undefined> {
  const { db } = scope;
  const [place] = await db
    .select({ jobId: resumes.jobId })
    .from(sittings)
    .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
    .where(eq(sittings.id, id));
  if (place && 'companyId' in scope) await markBoardChanged(scope, place.jobId);
  const [sitting] = await db.select().from(sittings).where(eq(sittings.id, id)).for('update');
  return sitting;
}

function outcomeOf(test: Test, { seed, answers }: Sitting, seconds: number): Partial<Sitting> {
  if (test.kind === 'custom') {
    const marks = test.questions.map((question, index) => markOf(question, answers[index]));
    return { marks, percent: percentOf(test.questions, marks) };
  }
  const instrument = instruments[test.kind];
  const chosen = Array.from({ length: instrument.itemCount }, (_, index) => {
    const answer = answers[index];
    return Array.isArray(answer) ? answer : null;
  });
  return instrument.score({ seed, answers: chosen, seconds });
}

/** Scores a locked, running sitting with the answers that it has. */
export async function closeSitting(scope: SittingScope, sitting: Sitting): Promise<Sitting> {
  const { id, testId, resumeId, startedAt, endsAt } = sitting;
  const hasTimedOut = Boolean(endsAt && endsAt <= new Date());
  const finishedAt = endsAt && hasTimedOut ? endsAt : new Date();
  const test = await testOf(scope, sitting);
  const outcome = outcomeOf(test, sitting, (finishedAt.getTime() - Number(startedAt)) / 1000);
  const changes = {
    ...outcome,
    scoredAt: outcome.percent === null ? null : new Date(),
    finishedAt,
    hasTimedOut,
    publicId: resumeId ? null : randomUUID(),
  };
  await scope.db.update(sittings).set(changes).where(eq(sittings.id, id));
  const closed = { ...sitting, ...changes };
  if (!resumeId || !('companyId' in scope)) return closed;

  const about = { companyId: scope.companyId, resumeId, sittingId: id, testId };
  await recordHistory(scope, [resumeId], 'testAnswered', {
    names: [titleOf(test, translators[defaultLocale])],
  });
  await scope.emit(testAnswered, about);
  if (closed.percent !== null) await scope.emit(testScored, about);
  return closed;
}

/** For the candidate who never comes back. One who does closes it on their own next call. */
export const closeWhenDue: Task<Pick<Sitting, 'id' | 'companyId'>> = {
  name: 'close-sitting',
  lane: 'events',
  run: ({ database }, { id, companyId }) =>
    asOwner(database, companyId, async (scope) => {
      const sitting = await lockSitting(scope, id);
      if (!sitting || sitting.finishedAt) return;
      if (!isOverdue(sitting)) throw new Error("The queue's clock is ahead of ours.");
      await closeSitting(scope, sitting);
    }),
};

const day = 86_400;

/** What people took for themselves: a result lasts a year, and the rest a day past its deadline. */
export const sweepOwnSittings: Task = hourly('sweep-own-sittings', ({ database }) =>
  database.asSystem('queue', async ({ db }) => {
    const isAbandoned = and(
      isNull(sittings.finishedAt),
      lt(sittings.deadline, secondsFromNow(-day)),
    );
    const isOver = and(
      isNull(sittings.companyId),
      or(isAbandoned, lt(sittings.finishedAt, secondsFromNow(-365 * day))),
    );
    // A key that includes a null company cascades nothing.
    await db
      .delete(sittingLinks)
      .where(
        inArray(
          sittingLinks.sittingId,
          db.select({ id: sittings.id }).from(sittings).where(isOver),
        ),
      );
    await db.delete(sittings).where(isOver);
  }),
);
