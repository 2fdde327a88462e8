import * as api from '@jazb/core/contract/tests';
import { builtInTest, builtInTests } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { asMember, memberRoute, type Route, route } from '../../platform/http/route';
import { deleteEntry, findEntry, listEntries } from '../catalogues/entries';
import { findJob, findJobToEdit } from '../jobs/job-access';
import { jobs } from '../jobs/tables';
import { findTest, introduce, type Test } from './find-test';
import { saveTest } from './save-test';
import { customTests, openTests } from './tables';
import { addTestImage } from './test-images';

async function listTests(scope: MemberScope): Promise<{ data: api.TestOutline[] }> {
  const { db, i18n } = scope;
  const own = (await listEntries(scope, customTests)).map((test) => ({
    ...test,
    kind: 'custom' as const,
  }));
  const openIds = (await db.select().from(openTests)).map(({ testId }) => testId);
  return {
    data: [...own, ...builtInTests].map((test: Test) => {
      const { title: name, ...facts } = introduce(test, null, i18n);
      const description = test.kind === 'custom' ? test.description : i18n._(test.description);
      return { ...facts, name, description, isOpen: openIds.includes(test.id) };
    }),
  };
}

export const routes: Route[] = [
  memberRoute(api.listTests, listTests),
  memberRoute(api.getTest, (scope, { id }) => findEntry(scope, customTests, id)),
  memberRoute(api.createTest, saveTest),
  memberRoute(api.updateTest, saveTest),
  memberRoute(api.deleteTest, async (scope, { id }) => {
    await deleteEntry(scope, customTests, id, 'test');
    await scope.db.delete(openTests).where(eq(openTests.testId, id));
    await scope.db.update(jobs).set({ testId: null }).where(eq(jobs.testId, id));
  }),
  route(api.addTestImage, (context) =>
    asMember(context, (scope) => addTestImage(scope, context.uploads[0])),
  ),
  memberRoute(api.setTestOpen, async (scope, { id: testId, isOpen }) => {
    if (isOpen || !builtInTest(testId)) await findTest(scope, testId);
    await (isOpen
      ? scope.db.insert(openTests).values({ testId }).onConflictDoNothing()
      : scope.db.delete(openTests).where(eq(openTests.testId, testId)));
  }),
  memberRoute(api.getJobTest, async (scope, { id }) => (await findJob(scope, id)).job),
  memberRoute(api.setJobTest, async (scope, { id, testId }) => {
    await findJobToEdit(scope, id);
    if (testId) await findTest(scope, testId);
    await scope.db.update(jobs).set({ testId }).where(eq(jobs.id, id));
  }),
];
