import { builtInTests } from '@jazb/core/domain';
import { eq, sql } from 'drizzle-orm';
import { saveEntry } from '../modules/catalogues/entries';
import { messagePatterns } from '../modules/message-patterns/tables';
import { closeSitting } from '../modules/sittings/close-sitting';
import { gradeSitting } from '../modules/sittings/read-sittings';
import { attachTest } from '../modules/sittings/send-test';
import { sittings } from '../modules/sittings/tables';
import { findTest } from '../modules/tests/find-test';
import { saveTest } from '../modules/tests/save-test';
import { openTests } from '../modules/tests/tables';
import { secondsFromNow } from '../platform/database/columns';
import type { ActingScope } from '../platform/http/caller';
import { answersTo } from './demo-answers';
import { demoTest } from './demo-test';
import type { Random } from './random';
import { resumesAt } from './seed-review';
import type { DemoTeam } from './seed-team';

/** The tests were all taken just now, and belong between each resume's arrival and its last move. */
async function backdateFinished({ db }: ActingScope): Promise<void> {
  const age = sql`(now() - received_at - (moved_at - received_at) * 0.7)`;
  await db.execute(sql`
    update sittings set created_at = started_at - ${age}, started_at = started_at - ${age},
      finished_at = finished_at - ${age}, scored_at = scored_at - ${age}, deadline = deadline - ${age}
    from resumes where resumes.id = resume_id`);
  await db.execute(sql`
    update resume_history set at = at - ${age} from resumes
    where resumes.id = resume_id and type in ('testSent', 'testAnswered', 'testGraded')`);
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
      const isHasty = testId === 1 && at % 7 === 4;
      const seconds = isHasty ? 95 : test.minutes * random.between(35, 55);
      const taken = {
        answers: answersTo(test, sitting.seed, random),
        startedAt: new Date(Date.now() - seconds * 1000),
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
  await backdateFinished(hr);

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
