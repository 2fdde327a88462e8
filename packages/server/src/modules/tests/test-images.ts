import type { TestQuestion } from '@jazb/core/contract/tests';
import { msg } from '@lingui/core/macro';
import { and, inArray, lt, sql } from 'drizzle-orm';
import { secondsFromNow } from '../../platform/database/columns';
import type { CompanyScope } from '../../platform/database/scope';
import { hourly, type Task } from '../../platform/queue/task';
import { invalid } from '../../platform/refusal';
import { releaseFile, type Upload } from '../../platform/storage/uploads';
import { replaceImage } from '../images/images';
import { images } from '../images/tables';
import { testImages } from './tables';

export async function addTestImage(
  scope: CompanyScope,
  upload: Upload | undefined,
): Promise<{ key: string }> {
  const key = await replaceImage(scope, null, upload);
  if (!key) throw invalid({ image: msg`Choose an image` });
  await scope.db.insert(testImages).values({ key });
  return { key };
}

export async function requireOwnImages(
  { db }: CompanyScope,
  questions: TestQuestion[],
): Promise<void> {
  const keys = questions.flatMap((each) =>
    [each, ...each.options].flatMap(({ image }) => image ?? []),
  );
  if (keys.length === 0) return;
  if ((await db.$count(testImages, inArray(testImages.key, keys))) === new Set(keys).size) return;
  throw invalid({ questions: msg`One of the images is no longer stored. Add it again.` });
}

const isUnused = sql`not exists (
  select from (
    select company_id, questions from custom_tests union all select company_id, questions from test_versions
  ) as used
  where used.company_id = test_images.company_id and strpos(used.questions::text, test_images.key) > 0)`;

export const sweepTestImages: Task = hourly('sweep-test-images', ({ database }) =>
  database.asSystem('queue', async (scope) => {
    const isOld = lt(testImages.createdAt, secondsFromNow(-86_400));
    const removed = await scope.db.delete(testImages).where(and(isOld, isUnused)).returning();
    const keys = removed.map(({ key }) => key);
    await scope.db.delete(images).where(inArray(images.key, keys));
    for (const key of keys) await releaseFile(scope, key);
  }),
);
