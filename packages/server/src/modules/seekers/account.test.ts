import { resetPassword } from '@jazb/core/contract/auth';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import * as auth from '@jazb/core/contract/seeker-auth';
import * as api from '@jazb/core/contract/seeker-resume';
import { describe, expect, test } from 'vitest';
import { bytesOf, newCompany, newPerson, newSeeker, password, pdf } from '../../testing/factories';
import { codeSentTo, newSentApplication, newSimpleJob, saveFile } from '../../testing/seekers';
import {
  anyone,
  clientOf,
  productionSettings,
  query,
  queueIsIdle,
  services,
  upload,
  useSettings,
} from '../../testing/server';
import { sweepDrafts } from './drafts';

async function register(username, extra = {}) {
  await anyone.call(auth.sendRegistrationCode, { username });
  const input = { username, code: await codeSentTo(username), password, referrer: '', ...extra };
  return { input, answer: await anyone.attempt(auth.registerSeeker, input) };
}

async function newDraft() {
  const { resumeToken } = await upload(api.setDraftFile, {}, [['file', 'cv.pdf', pdf]]);
  const details = { firstName: 'آوا', lastName: 'راد', skills: [{ name: 'اکسل' }] };
  const { resumeId } = await anyone.call(api.saveResumeDraft, { ...details, resumeToken });
  const [{ key }] =
    await query`select file ->> 'key' as key from seeker_resumes where id = ${resumeId}`;
  return { claim: { resumeId, resumeToken }, key };
}

const resumeOf = ({ access_token }) => clientOf(access_token).call(api.getSeekerResume);
const logIn = (username, given = password) =>
  anyone.attempt(auth.logInSeeker, { username, password: given });
async function isStored(key) {
  await queueIsIdle();
  return services.storage.read(key).then(
    (stream) => Boolean(stream.destroy()),
    () => false,
  );
}

describe('registration', () => {
  test('claims the draft with its token, and can be retried after a lost answer', async () => {
    const { claim } = await newDraft();
    const { mobile } = newPerson();
    const { input, answer } = await register(mobile, claim);
    expect(await resumeOf(answer)).toMatchObject({
      id: claim.resumeId,
      personal: { firstName: 'آوا' },
      contact: { mobile },
      skills: [{ name: 'اکسل', levelId: null }],
      file: { name: 'cv.pdf' },
    });
    expect((await resumeOf(await anyone.call(auth.registerSeeker, input))).id).toBe(claim.resumeId);
    expect(
      (await anyone.attempt(auth.registerSeeker, { ...input, password: 'another' })).code,
    ).toBe(409);

    // The token is spent: it neither opens nor deletes what is now an account's.
    const again = await anyone.call(api.saveResumeDraft, { ...newPerson(), ...claim });
    expect(again.resumeId).not.toBe(claim.resumeId);
    await anyone.call(api.discardResumeDraft, claim);
    expect((await resumeOf(await logIn(mobile))).personal.firstName).toBe('آوا');
  });

  test('an id claims nothing, and a wrong token or code makes no account', async () => {
    const { claim } = await newDraft();
    const { answer } = await register(newPerson().mobile, { resumeId: claim.resumeId });
    expect(await resumeOf(answer)).toMatchObject({ file: null, skills: [] });

    const { mobile } = newPerson();
    expect((await register(mobile, { ...claim, resumeToken: 'guess' })).answer.code).toBe(410);
    expect((await register(mobile, { code: '000000' })).answer.errors).toEqual({
      code: 'The verification code is wrong',
    });
    expect((await logIn(mobile)).code).toBe(401);
  });

  test('says that a number has an account only to someone who holds it', async () => {
    const [taken, free] = [(await newSeeker()).mobile, newPerson().mobile];
    const seenBy = async (username) => [
      await anyone.attempt(auth.sendRegistrationCode, { username }),
      await anyone.attempt(auth.registerSeeker, { username, code: '000000', password }),
      await anyone.attempt(auth.sendRecoveryCode, { username }),
      await anyone.attempt(auth.confirmRecoveryCode, { username, code: '000000' }),
      await logIn(username, 'not-theirs'),
    ];
    expect(await seenBy(taken)).toEqual(await seenBy(free));
    const recovery = { username: free, code: await codeSentTo(free) };
    expect((await anyone.attempt(auth.confirmRecoveryCode, recovery)).code).toBe(404);

    const { claim, key } = await newDraft();
    expect((await register(taken, claim)).answer.errors.username).toContain('already registered');
    expect(await isStored(key)).toBe(true);
  });

  test('a draft that is discarded or left goes, with its file', async () => {
    const [discarded, left, fresh, claimed] = [
      await newDraft(),
      await newDraft(),
      await newDraft(),
      await newDraft(),
    ];
    await register(newPerson().mobile, claimed.claim);
    await anyone.call(api.discardResumeDraft, discarded.claim);
    await query`update seeker_resumes set updated_at = now() - interval '73 hours' where id in (${left.claim.resumeId}, ${claimed.claim.resumeId})`;
    await sweepDrafts.run(services);
    const kept = [];
    for (const { key } of [discarded, left, fresh, claimed]) kept.push(await isStored(key));
    expect(kept).toEqual([false, false, true, true]);
  });

  test('does not pretend to send a code where there is no SMS', async () => {
    useSettings(productionSettings);
    const { message } = await anyone.attempt(auth.sendRegistrationCode, {
      username: newPerson().mobile,
    });
    expect(message).toContain('apply without one');
  });
});

test.each(['mobile', 'email'])('recovery by %s works once, and ends other sessions', async (by) => {
  const seeker = await newSeeker();
  const username = seeker[by];
  await anyone.call(auth.sendRecoveryCode, { username });
  const proof = { username, code: await codeSentTo(username) };
  const { resetCode } = await anyone.call(auth.confirmRecoveryCode, proof);
  const reset = { username, code: resetCode, password: 'a-new-one' };
  const codeFor = async (changes) =>
    (await anyone.attempt(auth.resetSeekerPassword, { ...reset, ...changes })).code;

  expect(await codeFor({ code: proof.code })).toBe(410);
  expect(await codeFor({ username: (await newSeeker()).mobile })).toBe(410);
  expect((await anyone.attempt(resetPassword, { token: resetCode, password })).code).toBe(410);
  expect((await logIn(username)).code).toBe(200);

  expect(await codeFor()).toBe(200);
  expect(await codeFor()).toBe(410);
  expect((await anyone.attempt(auth.confirmRecoveryCode, proof)).code).toBe(422);
  expect((await seeker.attempt(api.getSeekerResume)).code).toBe(401);
  expect([(await logIn(username)).code, (await logIn(username, 'a-new-one')).code]).toEqual([
    401, 200,
  ]);
});

test('changing the password takes the current one, and ends only the other sessions', async () => {
  const seeker = await newSeeker();
  const other = clientOf((await logIn(seeker.mobile)).access_token);
  const change = (currentPassword) =>
    seeker.attempt(auth.changeSeekerPassword, { currentPassword, password: 'a-new-one' });
  expect((await change('not-mine')).errors).toHaveProperty('currentPassword');
  expect((await change(password)).code).toBe(204);
  expect((await other.attempt(auth.getSeekerAccount)).code).toBe(401);
  expect((await seeker.call(auth.logOutSeeker)).code).toBe(230);
  expect((await logIn(seeker.mobile, 'a-new-one')).code).toBe(200);
});

test("a new number or email is proved first, and cannot be another's", async () => {
  const [seeker, other] = [await newSeeker(), await newSeeker()];
  const proofOf = async (username) => {
    await seeker.call(auth.sendUsernameCode, { username, currentPassword: password });
    return { username, code: await codeSentTo(username) };
  };
  const { mobile, email } = newPerson();
  const proof = await proofOf(mobile);
  expect((await other.attempt(auth.changeSeekerUsername, proof)).code).toBe(422);
  await seeker.call(auth.changeSeekerUsername, proof);
  await seeker.call(auth.changeSeekerUsername, await proofOf(email));
  expect((await seeker.attempt(auth.changeSeekerUsername, await proofOf(other.mobile))).code).toBe(
    409,
  );
  expect(await seeker.call(auth.getSeekerAccount)).toMatchObject({ mobile, email });
  expect((await logIn(seeker.mobile)).code).toBe(401);
});

test("deleting the account leaves nothing of it, and takes nothing of the employer's", async () => {
  const [seeker, senior] = [await newSeeker(), await newCompany()];
  await saveFile(seeker);
  const job = await newSimpleJob(senior);
  const sent = await newSentApplication(seeker, job);
  await anyone.call(auth.sendRecoveryCode, { username: seeker.mobile });
  const [{ key, id }] = await query`
    select file ->> 'key' as key, users.id from seeker_resumes join users on users.id = user_id where mobile = ${seeker.mobile}`;
  await queueIsIdle();

  expect(
    (await seeker.attempt(auth.deleteSeekerAccount, { currentPassword: 'not-mine' })).code,
  ).toBe(422);
  await seeker.call(auth.deleteSeekerAccount, { currentPassword: password });
  expect((await seeker.attempt(api.getSeekerResume)).code).toBe(401);
  expect(
    (await anyone.attempt(auth.refreshSeekerTokens, { refreshToken: seeker.grant.refresh_token }))
      .code,
  ).toBe(401);
  expect(await isStored(key)).toBe(false);
  expect(
    await query`
      select 1 from sessions where user_id = ${id} union all
      select 1 from seeker_resumes where user_id = ${id} union all
      select 1 from sent_applications where id = ${sent.id} union all
      select 1 from messages where company_id is null and recipient = ${seeker.mobile}`,
  ).toEqual([]);

  const { files } = await senior.call(
    getResume,
    (await senior.call(listResumes)).data.map(({ id }) => ({ id }))[0],
  );
  expect(await bytesOf(senior, files[0])).toEqual(pdf);
  expect((await register(seeker.mobile)).answer.code).toBe(200);
});
