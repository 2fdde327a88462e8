// The candidate's side of a sitting. The server's clock alone says when it ends.
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/public-tests';
import type { SittingView, TestAnswer, TestItem } from '@jazb/core/contract/sitting-shapes';
import { inLanguage, itemOf } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { instruments } from '../../assessments';
import { one } from '../../platform/database/queries';
import type { Presentable, RequestContext } from '../../platform/http/route';
import { conflict, invalid, Refusal } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import { companies } from '../company/tables';
import { introduce, type Test } from '../tests/find-test';
import {
  asOwner,
  closeSitting,
  closeWhenDue,
  lockSitting,
  type SittingScope,
} from './close-sitting';
import { graceSeconds, isOverdue, secondsLeftOf, stateOf, testOf } from './sitting-state';
import { type Sitting, sittingLinks, sittings } from './tables';

type View = Presentable<SittingView>;
type Given = ParsedInputOf<typeof api.saveAnswers>;

function wrongLink(): Refusal {
  return new Refusal(404, msg`This link is not valid. Check that it was copied whole.`);
}

/** Hands `work` the link's sitting, locked, and closed first if its time is up. */
async function followLink<Result>(
  { database }: RequestContext,
  { linkId, testId, resumeId }: api.SittingKey,
  work: (scope: SittingScope, sitting: Sitting) => Promise<Result>,
  changesBoard = false,
): Promise<Result> {
  const [linked] = await database.asSystem('public', ({ db }) =>
    db
      .select({ sitting: sittings, link: sittingLinks })
      .from(sittingLinks)
      .innerJoin(sittings, eq(sittings.id, sittingLinks.sittingId))
      .where(eq(sittingLinks.tokenHash, digest(linkId))),
  );
  if (linked?.sitting.testId !== testId || linked.link.madeForId !== resumeId) throw wrongLink();
  const { id, companyId } = linked.sitting;
  const isDue = isOverdue(linked.sitting);
  return asOwner(database, companyId, async (scope) => {
    const [sitting] =
      changesBoard || isDue
        ? [await lockSitting(scope, id)]
        : await scope.db.select().from(sittings).where(eq(sittings.id, id)).for('update');
    if (!sitting) throw wrongLink();
    return work(scope, isDue && !sitting.finishedAt ? await closeSitting(scope, sitting) : sitting);
  });
}

function itemsOf(test: Test, { seed }: Sitting, i18n: I18n): TestItem[] {
  return test.kind === 'custom'
    ? test.questions.map(itemOf)
    : instruments[test.kind].items(seed, i18n);
}

async function viewOf(scope: SittingScope, sitting: Sitting, i18n: I18n): Promise<View> {
  const { db, settings } = scope;
  const { seed, deadline, publicId, testId } = sitting;
  const [test, state] = [await testOf(scope, sitting), stateOf(sitting)];
  const companyName = 'companyId' in scope ? (await one(db.select().from(companies))).name : null;
  const items = state === 'running' ? itemsOf(test, sitting, i18n) : [];
  const resultUrl = `${settings.publicUrl}/personality-test-answer-public/${testId}/${publicId}`;
  const isPractising = state === 'waiting' && test.kind !== 'custom';
  return {
    state,
    deadline,
    items,
    test: introduce(test, companyName, i18n),
    practice: (isPractising && instruments[test.kind].practice?.(seed, i18n)) || [],
    answers: items.map((_, index) => sitting.answers[index] ?? null),
    secondsLeft: secondsLeftOf(sitting),
    resultUrl: publicId && inLanguage(resultUrl, toLocale(i18n.locale)),
  };
}

function fits({ type, options }: TestItem, answer: TestAnswer): boolean {
  if (answer === null) return true;
  if (typeof answer === 'string' || type === 'text')
    return typeof answer === 'string' && type === 'text';
  const areOptions = answer.every((index) => Number.isInteger(index) && index in options);
  const isCountRight = type === 'many' || answer.length === (type === 'mostLeast' ? 2 : 1);
  return areOptions && isCountRight && new Set(answer).size === answer.length;
}

async function withAnswers(
  scope: SittingScope,
  sitting: Sitting,
  given: Given['answers'],
  i18n: I18n,
): Promise<Sitting> {
  const items = itemsOf(await testOf(scope, sitting), sitting, i18n);
  const answers = items.map((_, index) => sitting.answers[index] ?? null);
  for (const [at, { index, value }] of given.entries()) {
    const item = items[index];
    if (!item || !fits(item, value))
      throw invalid({ [`answers.${at}`]: msg`This answer does not fit its question` });
    answers[index] = value;
  }
  await scope.db.update(sittings).set({ answers }).where(eq(sittings.id, sitting.id));
  return { ...sitting, answers };
}

export function getSitting(context: RequestContext, key: api.SittingKey): Promise<View> {
  return followLink(context, key, (scope, sitting) => viewOf(scope, sitting, context.i18n));
}

export function startSitting(context: RequestContext, key: api.SittingKey): Promise<View> {
  return followLink(context, key, async (scope, sitting) => {
    if (stateOf(sitting) !== 'waiting') return viewOf(scope, sitting, context.i18n);
    const { id, companyId } = sitting;
    const { isTimed, minutes } = introduce(await testOf(scope, sitting), null, context.i18n);
    const startedAt = new Date();
    const endsAt = isTimed ? new Date(startedAt.getTime() + minutes * 60_000) : null;
    await scope.db.update(sittings).set({ startedAt, endsAt }).where(eq(sittings.id, id));
    if (endsAt)
      await scope.enqueue(
        closeWhenDue,
        { id, companyId },
        new Date(endsAt.getTime() + graceSeconds * 1000),
      );
    return viewOf(scope, { ...sitting, startedAt, endsAt }, context.i18n);
  });
}

export function saveAnswers(
  context: RequestContext,
  { answers, ...key }: Given,
): Promise<OutputOf<typeof api.saveAnswers>> {
  return followLink(context, key, async (scope, sitting) => {
    const state = stateOf(sitting);
    if (state === 'running') await withAnswers(scope, sitting, answers, context.i18n);
    return { state, secondsLeft: secondsLeftOf(sitting) };
  });
}

export function finishSitting(context: RequestContext, { answers, ...key }: Given): Promise<View> {
  const { i18n } = context;
  async function finish(scope: SittingScope, sitting: Sitting): Promise<View> {
    if (stateOf(sitting) !== 'running') return viewOf(scope, sitting, i18n);
    const answered = await withAnswers(scope, sitting, answers, i18n);
    if (!sitting.endsAt && answered.answers.includes(null))
      throw conflict(msg`Please answer every question first`);
    return viewOf(scope, await closeSitting(scope, answered), i18n);
  }
  return followLink(context, key, finish, true);
}
