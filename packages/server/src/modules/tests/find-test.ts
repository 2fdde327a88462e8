import type { TestIntroduction } from '@jazb/core/contract/sitting-shapes';
import { type BuiltInTest, builtInTest } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { and, eq } from 'drizzle-orm';
import { instruments } from '../../assessments';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { digest } from '../../platform/secrets';
import { findEntry } from '../catalogues/entries';
import { limitsOf, requireFeature } from '../plan-limits/within-plan';
import { type CustomTestRecord, customTests, testVersions } from './tables';

type CustomTest = Pick<CustomTestRecord, 'id' | 'name' | 'description' | 'minutes' | 'questions'>;

export type Test = BuiltInTest | (CustomTest & { kind: 'custom' });

/** A test that can still be sent, or a refusal. */
export async function findTest(scope: CompanyScope, id: number): Promise<Test> {
  const builtIn = builtInTest(id);
  if (builtIn) await requireFeature(scope, 'accessToPersonalityTest');
  return builtIn ?? { ...(await findEntry(scope, customTests, id)), kind: 'custom' };
}

export function titleOf(test: Test, i18n: I18n): string {
  return test.kind === 'custom' ? test.name : i18n._(test.text);
}

export function introduce(test: Test, companyName: string | null, i18n: I18n): TestIntroduction {
  const { id, kind, minutes } = test;
  const common = { id, kind, minutes, companyName, title: titleOf(test, i18n) };
  if (test.kind === 'custom') {
    return {
      ...common,
      isTimed: true,
      instructions: test.description ?? '',
      itemCount: test.questions.length,
    };
  }
  const { instructions, itemCount } = instruments[test.kind];
  return { ...common, isTimed: test.isTimed, instructions: instructions(i18n), itemCount };
}

/** The id under which a custom test's present content is kept for ever. */
export async function versionIdOf({ db }: CompanyScope, test: Test): Promise<number | null> {
  if (test.kind !== 'custom') return null;
  const { id: testId, name, description, minutes, questions } = test;
  const content = { name, description, minutes, questions };
  const hash = digest(JSON.stringify(content));
  await db
    .insert(testVersions)
    .values({ ...content, testId, digest: hash })
    .onConflictDoNothing();
  const isIt = and(eq(testVersions.testId, testId), eq(testVersions.digest, hash));
  return (await one(db.select({ id: testVersions.id }).from(testVersions).where(isIt))).id;
}

/** A built-in test stays chosen through a smaller plan, but is offered to nobody. */
export async function isOutsidePlan(
  scope: Parameters<typeof limitsOf>[0],
  id: number | null,
): Promise<boolean> {
  return Boolean(id && builtInTest(id)) && !(await limitsOf(scope)).accessToPersonalityTest;
}
