import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import * as auth from '@jazb/core/contract/auth';
import { listForms } from '@jazb/core/contract/forms';
import { getMenu, getProfile, verifySession } from '@jazb/core/contract/profile';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { refreshSeekerTokens } from '@jazb/core/contract/seeker-auth';
import { listStepTemplates } from '@jazb/core/contract/step-templates';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  companyDetails,
  messagesTo,
  newCompany,
  newMember,
  newPerson,
  newSeeker,
  password,
  signedIn,
  tokenSentTo,
} from '../../testing/factories';
import {
  anyone,
  clientOf,
  productionSettings,
  query,
  services,
  useSettings,
} from '../../testing/server';

const refresh = (refreshToken) =>
  anyone.attempt(auth.refreshTokens, { refreshToken, userTypeId: 2 });

describe('registration', () => {
  test('gives a company that can hire at once, in the language it registered in', async () => {
    const input = {
      ...newPerson(),
      ...companyDetails,
      password,
      site: 'www.Aban-Co.ir/jobs',
      userId: 1,
    };
    const senior = await signedIn(await clientOf('', 'fa').call(auth.register, input));

    expect(senior.slug).toMatch(/^aban-co/);
    expect(await senior.call(getProfile)).toMatchObject({
      user: { roleName: 'کاربر ارشد سامانه', isSenior: true },
      remainingDaysOfActivePlan: 30,
      plan: { name: 'Trial' },
      stepCount: 10,
    });
    expect((await senior.call(listForms)).data).toMatchObject([
      { name: 'فرم سریع', isDefault: true },
    ]);
    expect((await senior.call(listStepTemplates)).data[0].steps.map(({ kind }) => kind)).toEqual([
      'new',
      'screening',
      'interview',
      'offer',
      'hired',
    ]);
    expect(
      (await senior.call(listRejectReasons, { companyId: senior.companyId })).data,
    ).toHaveLength(9);
    expect((await newCompany({ site: input.site })).slug).not.toBe(senior.slug);
  });

  test('names every wrong field, in the language of the caller', async () => {
    const wrong = {
      firstName: '  ',
      mobile: '0912',
      email: 'x@',
      password: '123',
      name: 'x',
      numberEmployees: 77,
      jobFieldId: 1,
    };
    expect(await anyone.attempt(auth.register, wrong)).toMatchObject({
      code: 422,
      errors: {
        firstName: 'Please enter the first name',
        lastName: 'Please enter the last name',
        mobile: 'The entered mobile number is not valid',
        email: 'The entered email is not valid',
        password: 'The password must have at least 6 characters',
        numberEmployees: 'No option exists',
      },
    });
    expect((await clientOf('', 'fa').attempt(auth.register, wrong)).errors.lastName).toBe(
      'لطفاً نام خانوادگی را وارد کنید',
    );
  });

  test('takes a mobile number once, however it is spelt and however close the race', async () => {
    const { mobile } = newPerson();
    const answers = await Promise.all(
      [mobile, `+98${mobile.slice(1)}`].map((spelling) =>
        anyone.attempt(auth.register, {
          ...newPerson({ mobile: spelling }),
          ...companyDetails,
          password,
        }),
      ),
    );
    expect(answers.map(({ code }) => code).sort()).toEqual([200, 409]);
    expect(await anyone.attempt(auth.checkRegistrant, newPerson({ mobile }))).toMatchObject({
      errors: { mobile: 'This mobile number is already registered' },
    });
  });

  test('pre-registration sends a link that gives the details back once', async () => {
    const person = newPerson();
    await anyone.call(auth.preRegister, person);
    expect((await anyone.attempt(auth.preRegister, person)).message).toContain(
      'already registered',
    );

    const token = await tokenSentTo(person.email);
    expect((await messagesTo(person.mobile))[0].text).toContain(`/autoLogin?token=${token}`);
    expect(await anyone.call(auth.autoLogIn, { token })).toMatchObject(person);
    expect((await anyone.attempt(auth.autoLogIn, { token })).code).toBe(410);
  });
});

describe('logging in', () => {
  test('takes either username, and a password typed on another keyboard', async () => {
    const { email, mobile } = await newCompany({ password: 'كليد۱۲۳۴' });
    for (const username of [` ${email.toUpperCase()}`, `\u200f+98 ${mobile.slice(1)}`]) {
      const grant = await anyone.call(auth.logIn, {
        username,
        password: 'کلید1234',
        userTypeId: '2',
      });
      expect((await clientOf(grant.access_token).call(verifySession)).user.email).toBe(email);
    }
  });

  test('does not tell an unknown account from a wrong password, and stops guessing', async () => {
    const { email, mobile } = await newCompany();
    const guess = (username, guessed = 'wrong-one') =>
      anyone.attempt(auth.logIn, { username, password: guessed });
    expect(await guess(email)).toEqual(await guess(newPerson().email));
    for (let count = 1; count < 10; count++) expect((await guess(mobile)).code).toBe(401);
    expect(await guess(email, password)).toMatchObject({
      code: 429,
      message: 'Too many attempts. Try again in 15 minutes.',
    });

    await query`update rate_limits set resets_at = now() - interval '1 second'`;
    expect((await guess(email, password)).code).toBe(200);
  });

  test('checks reCAPTCHA only where it is set up', async () => {
    const { email: username } = await newCompany();
    const google = createServer(async (request, response) => {
      const form = new URLSearchParams(await text(request));
      response.end(
        JSON.stringify({
          success: form.get('secret') === 's3' && form.get('response') === 'human',
        }),
      );
    });
    await once(google.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => google.close());
    useSettings({
      RECAPTCHA_SECRET: 's3',
      RECAPTCHA_SITE_KEY: 'k',
      RECAPTCHA_VERIFY_URL: `http://127.0.0.1:${google.address().port}`,
    });

    const codeWith = async (recaptchaToken) =>
      (await anyone.attempt(auth.logIn, { username, password, recaptchaToken })).code;
    expect([await codeWith(undefined), await codeWith('robot'), await codeWith('human')]).toEqual([
      422, 422, 200,
    ]);
  });
});

describe('sessions', () => {
  test('two tabs may refresh at once, but an old token used later ends the session', async () => {
    const { grant, userId } = await newCompany();
    const tabs = await Promise.all([refresh(grant.refresh_token), refresh(grant.refresh_token)]);
    for (const tab of tabs) {
      expect(tab).toMatchObject({ expires_in: 900, remainingDaysOfActivePlan: 30 });
      expect((await clientOf(tab.access_token).attempt(getProfile)).code).toBe(200);
    }

    await query`update refresh_tokens set used_at = used_at - interval '3 minutes'
      where session_id in (select id from sessions where user_id = ${userId})`;
    expect((await refresh(grant.refresh_token)).code).toBe(401);
    expect((await clientOf(tabs[0].access_token).attempt(getProfile)).code).toBe(401);
    expect((await refresh(tabs[1].refresh_token)).code).toBe(401);
  });

  test('a token expires, serves one type of user, and dies with logout', async () => {
    const [senior, seeker] = [await newCompany(), await newSeeker()];
    const [sessionId] = services.signer.verify('access', senior.token);
    expect(
      (await clientOf(services.signer.sign('access', [sessionId], -1)).attempt(getProfile)).code,
    ).toBe(401);
    expect(
      (await clientOf(services.signer.sign('file', [sessionId], 60)).attempt(getProfile)).code,
    ).toBe(401);
    expect((await refresh(seeker.grant.refresh_token)).code).toBe(401);
    expect(
      (await anyone.attempt(refreshSeekerTokens, { refreshToken: seeker.grant.refresh_token }))
        .code,
    ).toBe(200);

    expect((await senior.call(auth.logOut)).code).toBe(230);
    expect((await senior.attempt(getProfile)).code).toBe(401);
    expect((await refresh(senior.grant.refresh_token)).code).toBe(401);
  });

  test("the menu follows the token's role, whatever role is asked for", async () => {
    const senior = await newCompany();
    const reader = await newMember(senior, ['jobs.view']);
    const urlsOf = async (client) =>
      (await client.call(getMenu, { roleId: senior.roleId })).data.map(({ url }) => url);
    expect(await urlsOf(senior)).toContain('/financial');
    expect(await urlsOf(reader)).toContain('/jobs');
    expect(await urlsOf(reader)).not.toContain('/financial');
  });

  test('with billing off, a lapsed plan stops nothing', async () => {
    const senior = await newCompany();
    await query`update companies set plan_ends_on = '2020-01-01' where id = ${senior.companyId}`;
    expect((await senior.call(getProfile)).remainingDaysOfActivePlan).toBe(0);
    useSettings({ BILLING: 'off' });
    expect(await senior.call(getProfile)).toMatchObject({
      remainingDaysOfActivePlan: null,
      stepCount: null,
    });
    expect((await senior.attempt(listForms)).code).toBe(200);
  });
});

describe('password recovery', () => {
  test('a link works once, within its hour, and ends the other sessions', async () => {
    const senior = await newCompany();
    const ask = (username) => anyone.call(auth.requestPasswordReset, { username });
    const reset = (token) => anyone.attempt(auth.resetPassword, { token, password: 'brand-new-1' });
    const unknown = newPerson().email;
    expect(await ask(senior.email)).toEqual(await ask(unknown));
    expect(await messagesTo(unknown)).toEqual([]);

    await query`update password_resets set expires_at = now() - interval '1 second' where user_id = ${senior.userId}`;
    expect((await reset(await tokenSentTo(senior.email))).code).toBe(410);

    await ask(senior.mobile);
    const token = await tokenSentTo(senior.mobile);
    expect([(await reset(token)).code, (await reset(token)).code]).toEqual([200, 410]);
    expect((await senior.attempt(getProfile)).code).toBe(401);
    expect((await anyone.attempt(auth.logIn, { username: senior.email, password })).code).toBe(401);
    expect(
      (await anyone.attempt(auth.logIn, { username: senior.email, password: 'brand-new-1' })).code,
    ).toBe(200);
    expect(
      await query`select 1 from messages where strpos(text || coalesce(secret, ''), ${token}) > 0`,
    ).toEqual([]);
  });

  test('says so when the server cannot send', async () => {
    useSettings(productionSettings);
    expect(
      await anyone.attempt(auth.requestPasswordReset, { username: newPerson().mobile }),
    ).toMatchObject({
      code: 409,
      message: expect.stringContaining('SMS is not set up'),
    });
  });
});
