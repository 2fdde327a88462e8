// Generated from the contract: a new operation is tested here without being mentioned.
import { rights } from '@jazb/core/access';
import { contract } from '@jazb/core/contract';
import { describe, expect, test } from 'vitest';
import { newCompany, newMember, newOperator, newSeeker } from './testing/factories';
import { sampleInput, untaggedIds, withValueAt } from './testing/sample-input';
import { areaNeedNoToken } from './testing/samples';
import { anyone, clientOf, query, upload } from './testing/server';
import { newWorld, sampleAdjustments, sampleFiles } from './testing/world';

const stranger = await newWorld();
const seeker = await newSeeker();
const anOperator = await newOperator();
const calledBy = (caller) => contract.filter(({ operation }) => operation.access.caller === caller);

const attemptAs = (client, name, operation, input) =>
  Object.hasOwn(sampleFiles, name)
    ? upload(operation, input, sampleFiles[name], client.token)
    : client.attempt(operation, input);

const lapsed = await newCompany();
await query`update companies set plan_ends_on = '2020-01-01' where id = ${lapsed.companyId}`;

describe.each(calledBy('employer'))('$name', ({ name, operation }) => {
  const { right, whenExpired } = operation.access;

  test('refuses everyone but a member with the right, and every id of another company', async () => {
    const world = await newWorld();
    const sample = await sampleInput(operation.input, world.idOf);
    const input = { ...sample.input, ...(await sampleAdjustments[name]?.(world, sample.input)) };
    const attempt = (client, given) => attemptAs(client, name, operation, given);
    const codeFor = async (client, given = input) => (await attempt(client, given)).code;

    expect(await codeFor(anyone), 'no token').toBe(401);
    expect(await codeFor(clientOf(`${world.senior.token}x`)), 'a forged token').toBe(401);
    expect(await codeFor(seeker), "a job seeker's token").toBe(401);
    expect(await codeFor(anOperator), "an operator's token").toBe(401);
    if (!whenExpired) expect(await codeFor(lapsed), 'an expired plan').toBe(402);
    if (right !== 'member') {
      const others = rights.filter((each) => each !== right);
      expect(await codeFor(await newMember(world.senior, others)), `without ${right}`).toBe(403);
    }
    for (const { path, record } of sample.slots) {
      const given = withValueAt(input, path, await stranger.idOf(record));
      expect(await codeFor(world.senior, given), `another company's ${path.join('.')}`).toBe(404);
    }
    // The control: those refusals were not for some other fault in the sample.
    expect(await attempt(world.senior, input)).toMatchObject({
      code: operation.successCode ?? 200,
    });
  });
});

test.each(calledBy('jobseeker'))(
  '$name refuses everyone but a job seeker',
  async ({ name, operation }) => {
    const own = await newSeeker();
    const sample = await sampleInput(operation.input, stranger.idOf);
    const input = { ...sample.input, ...(await sampleAdjustments[name]?.(own, sample.input)) };
    expect((await attemptAs(anyone, name, operation, input)).code).toBe(401);
    expect((await attemptAs(stranger.senior, name, operation, input)).code).toBe(401);
    expect(await attemptAs(own, name, operation, input)).toMatchObject({
      code: operation.successCode ?? 200,
    });
  },
);

test.each(calledBy('operator'))(
  '$name refuses everyone but an operator',
  async ({ name, operation }) => {
    const [own, world] = [await newOperator(), await newWorld()];
    const sample = await sampleInput(operation.input, world.idOf);
    const adjusted = await sampleAdjustments[name]?.({ ...world, operator: own }, sample.input);
    const input = { ...sample.input, ...adjusted };
    for (const other of [anyone, world.senior, seeker]) {
      expect((await attemptAs(other, name, operation, input)).code).toBe(401);
    }
    expect(await attemptAs(own, name, operation, input)).toMatchObject({
      code: operation.successCode ?? 200,
    });
  },
);

test('every id that a member can send says what it identifies, so that it is swapped above', () => {
  const untagged = calledBy('employer').flatMap(({ name, operation }) =>
    untaggedIds(operation.input).map((path) => `${name}: ${path}`),
  );
  expect(untagged).toEqual([]);
});

test('the operations that need no token are these, and no others', () => {
  const namesOf = (caller) =>
    calledBy(caller)
      .map(({ name }) => name)
      .filter((name) => !areaNeedNoToken(caller).includes(name))
      .sort();
  expect(namesOf('widget')).toEqual([
    'applyToJob',
    'confirmTestCode',
    'finishSitting',
    'getPublicJob',
    'getPublicTest',
    'getSitting',
    'listCompanyJobs',
    'listProvinces',
    'openOwnSitting',
    'recordVisit',
    'saveAnswers',
    'sendTestCode',
    'startSitting',
  ]);
  expect(namesOf('anyone')).toEqual([
    'acceptInvitation',
    'addGuestComment',
    'autoLogIn',
    'cancelBooking',
    'checkRegistrant',
    'getApplicationStatus',
    'getGuestView',
    'getInstallation',
    'getOwnTestResult',
    'getSchedule',
    'listJobCategories',
    'listJobFields',
    'listOutbox',
    'logIn',
    'logInSeeker',
    'openInvitation',
    'pickSlot',
    'preRegister',
    'readBookingCalendar',
    'readCalendarFeed',
    'readCandidateExport',
    'readFile',
    'readGuestFile',
    'readImage',
    'readReportExport',
    'readSpreadsheet',
    'readUploadRowFile',
    'refreshSeekerTokens',
    'refreshTokens',
    'register',
    'requestPasswordReset',
    'resetPassword',
    'saveGuestScore',
    'withdrawApplication',
  ]);
});
