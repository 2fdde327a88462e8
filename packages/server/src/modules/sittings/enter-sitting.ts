// How someone who was sent no link comes by a sitting.

import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/public-tests';
import type { TestIntroduction } from '@jazb/core/contract/sitting-shapes';
import { builtInTest } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { and, desc, eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { Refusal } from '../../platform/refusal';
import { type Claim, requireCode, sendCode } from '../codes/codes';
import { markBoardChanged } from '../jobs/board-version';
import { detailsOf } from '../mass-upload/details-of';
import { poolOf } from '../pool/pool';
import { findOpenJob } from '../public-jobs/open-job';
import { findPublicCompany, type PublicCompany } from '../public-jobs/public-company';
import { candidateIdsOf } from '../resumes/candidates';
import { saveApplication } from '../resumes/save-application';
import { resumes } from '../resumes/tables';
import { findTest, introduce, isOutsidePlan, type Test, versionIdOf } from '../tests/find-test';
import { openTests } from '../tests/tables';
import { addLinks, addSittings, deadlineAfter } from './sitting-links';
import { stateOf } from './sitting-state';
import { type Sitting, sittings } from './tables';

type Opened = OutputOf<typeof api.openOwnSitting>;
type Offer = { testId: number; company: string; jobId: number | null };
type Confirmation = ParsedInputOf<typeof api.confirmTestCode>;

const deadlineDays = 3;
const ownSittingsOfOneAddress = { name: 'own-sitting', attempts: 200, perMinutes: 60 };

function noSuchTest(): Refusal {
  return new Refusal(404, msg`This test was not found, or is not open`);
}

async function findOffer(
  { database }: RequestContext,
  { testId, company: slug, jobId }: Offer,
): Promise<{ company: PublicCompany; test: Test }> {
  const { company, isOfJob } = await database.asSystem('public', async (scope) => ({
    company: await findPublicCompany(scope, slug),
    isOfJob: jobId !== null && (await findOpenJob(scope, jobId, slug)).job.testId === testId,
  }));
  return database.asCompany(company.id, async (scope) => {
    if (!isOfJob && (await scope.db.$count(openTests, eq(openTests.testId, testId))) === 0)
      throw noSuchTest();
    if (await isOutsidePlan(scope, testId)) throw noSuchTest();
    return { company, test: await findTest(scope, testId) };
  });
}

export async function getPublicTest(
  context: RequestContext,
  { company: slug, ...offer }: ParsedInputOf<typeof api.getPublicTest>,
): Promise<TestIntroduction> {
  const found = slug ? await findOffer(context, { ...offer, company: slug }) : undefined;
  const test = found?.test ?? builtInTest(offer.testId);
  if (!test) throw noSuchTest();
  return introduce(test, found?.company.name ?? null, context.i18n);
}

export async function openOwnSitting(
  { database, ip }: RequestContext,
  { testId }: { testId: number },
): Promise<Opened> {
  if (!builtInTest(testId)) throw noSuchTest();
  await countAttempt(database, ownSittingsOfOneAddress, ip);
  return database.asSystem('public', async (scope) => {
    const [linkId = ''] = await addLinks(
      scope,
      await addSittings(scope, [{ testId, deadline: deadlineAfter(deadlineDays) }]),
    );
    return { linkId, testId, resumeId: null };
  });
}

function claimOf({ id }: PublicCompany, mobile: string): Claim {
  return { purpose: `test:${id}`, recipient: mobile };
}

export async function sendTestCode(
  context: RequestContext,
  { mobile, ...offer }: ParsedInputOf<typeof api.sendTestCode>,
): Promise<void> {
  const { company } = await findOffer(context, offer);
  const { name } = company;
  await sendCode(
    context,
    claimOf(company, mobile),
    context.i18n._(msg`Your code for the test of ${name}:`),
  );
}

/** A candidate who already has a resume in the job keeps it as it is. */
async function resumeIdFor(
  scope: CompanyScope,
  input: Confirmation,
  locale: string,
): Promise<number> {
  const { firstName, lastName, mobile } = input;
  const jobId = input.jobId ?? (await poolOf(scope)).id;
  await markBoardChanged(scope, jobId);
  const [candidateId = 0] = (await candidateIdsOf(scope, [mobile])).values();
  const [resume] = await scope.db
    .select({ id: resumes.id })
    .from(resumes)
    .where(and(eq(resumes.candidateId, candidateId), eq(resumes.jobId, jobId)));
  if (resume) return resume.id;
  const details = detailsOf({ firstName, lastName, mobile, email: null });
  return saveApplication(scope, { jobId, details, source: 'careers', locale: toLocale(locale) });
}

/** Coming back never gives a second go. An expired one reopens, since the test is open to all anyway. */
async function sittingFor(scope: CompanyScope, resumeId: number, test: Test): Promise<Sitting[]> {
  const deadline = deadlineAfter(deadlineDays);
  const [latest] = await scope.db
    .select()
    .from(sittings)
    .where(and(eq(sittings.resumeId, resumeId), eq(sittings.testId, test.id)))
    .orderBy(desc(sittings.id))
    .limit(1);
  if (!latest)
    return addSittings(scope, [
      { resumeId, deadline, testId: test.id, versionId: await versionIdOf(scope, test) },
    ]);
  if (stateOf(latest) === 'expired')
    await scope.db.update(sittings).set({ deadline }).where(eq(sittings.id, latest.id));
  return [latest];
}

export async function confirmTestCode(
  context: RequestContext,
  input: Confirmation,
): Promise<Opened> {
  const { company, test } = await findOffer(context, input);
  await requireCode(context, claimOf(company, input.mobile), input.code);
  return context.database.asCompany(company.id, async (scope) => {
    const resumeId = await resumeIdFor(scope, input, context.i18n.locale);
    const [linkId = ''] = await addLinks(scope, await sittingFor(scope, resumeId, test));
    return { linkId, resumeId, testId: test.id };
  });
}
