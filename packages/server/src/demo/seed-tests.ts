import type { TestAnswer, TestItem } from '@jazb/core/contract/sitting-shapes';
import { builtInTests, itemOf } from '@jazb/core/domain';
import { eq, sql } from 'drizzle-orm';
import { instruments } from '../assessments';
import { saveEntry } from '../modules/catalogues/entries';
import { messagePatterns } from '../modules/message-patterns/tables';
import { closeSitting } from '../modules/sittings/close-sitting';
import { gradeSitting } from '../modules/sittings/read-sittings';
import { attachTest } from '../modules/sittings/send-test';
import { type Sitting, sittings } from '../modules/sittings/tables';
import { findTest, type Test } from '../modules/tests/find-test';
import { saveTest } from '../modules/tests/save-test';
import { openTests } from '../modules/tests/tables';
import { secondsFromNow } from '../platform/database/columns';
import type { ActingScope, MemberScope } from '../platform/http/caller';
import { demoTest, demoWrittenAnswer } from './demo-test';
import type { Random } from './random';
import { resumesAt } from './seed-review';
import type { DemoTeam } from './seed-team';

function anyAnswer({ type, options }: TestItem, random: Random): TestAnswer {
  const first = random.between(0, options.length - 1);
  if (type === 'mostLeast') return [first, (first + random.between(1, 3)) % options.length];
  return type === 'text' ? demoWrittenAnswer : [first];
}

function answersTo(
  test: Test,
  { seed }: Sitting,
  { i18n }: MemberScope,
  random: Random,
): TestAnswer[] {
  if (test.kind !== 'custom')
    return instruments[test.kind].items(seed, i18n).map((item) => anyAnswer(item, random));
  return test.questions.map((question) => {
    const right = question.options.flatMap(({ isCorrect }, index) => (isCorrect ? index : []));
    return right.length > 0 && random.between(0, 3) > 0
      ? right
      : anyAnswer(itemOf(question), random);
  });
}

export async function seedTests({ as: { hr } }: DemoTeam, random: Random): Promise<void> {
  const { db } = hr;
  const asCandidate: ActingScope = { ...hr, member: undefined };
  const { id: customId } = await saveTest(hr, demoTest);
  await db.insert(openTests).values([{ testId: customId }, { testId: 5 }]);
  await saveEntry(hr, messagePatterns, {
    name: 'دعوت به آزمون',
    type: 'test',
    channel: 'sms',
    text: '{firstName} عزیز، لطفاً «{testTitle}» را تا پایان {testDeadline} پاسخ دهید. {companyName}\n{testLink}',
  });

  const idsAt = async (kind: Parameters<typeof resumesAt>[1]): Promise<number[]> =>
    (await resumesAt(hr, kind)).map(({ id }) => id);
  const finalists = [...(await idsAt('interview')), ...(await idsAt('offer'))];
  for (const testId of [...builtInTests.map(({ id }) => id), customId]) {
    const test = await findTest(hr, testId);
    await attachTest(hr, testId === 2 ? finalists.slice(-3) : finalists, {
      test,
      days: 3,
      wording: null,
    });
    for (const [at, sitting] of (
      await db.select().from(sittings).where(eq(sittings.testId, testId))
    ).entries()) {
      const taken = {
        answers: answersTo(test, sitting, hr, random),
        startedAt: new Date(Date.now() - test.minutes * random.between(35, 55) * 1000),
      };
      await db.update(sittings).set(taken).where(eq(sittings.id, sitting.id));
      await closeSitting(asCandidate, { ...sitting, ...taken });
      if (testId === customId && at % 3 > 0)
        await gradeSitting(hr, {
          id: sitting.id,
          marks: [{ index: 3, points: random.between(1, 3) }],
        });
    }
  }

  const [late = 0, ...waiting] = await idsAt('screening');
  await attachTest(hr, [late, ...waiting.slice(0, 4)], {
    test: await findTest(hr, customId),
    days: 3,
    wording: null,
  });
  await db.update(sittings).set({ sentAt: sql`${sittings.createdAt}`, channel: 'sms' });
  await db
    .update(sittings)
    .set({ deadline: secondsFromNow(-3600) })
    .where(eq(sittings.resumeId, late));
}
