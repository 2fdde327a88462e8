import {
  changePassword,
  endOtherSessions,
  listSessions,
  setPhoto,
  updateAccount,
} from '@jazb/core/contract/account';
import { logIn } from '@jazb/core/contract/auth';
import { getCompany, setLogo, updateCompany } from '@jazb/core/contract/company';
import { getProfile } from '@jazb/core/contract/profile';
import { getPublicJob, listCompanyJobs } from '@jazb/core/contract/public-jobs';
import { expect, test } from 'vitest';
import {
  companyDetails,
  newCompany,
  newJob,
  newPerson,
  password,
  pdf,
  png,
  signedIn,
} from '../../testing/factories';
import { anyone, origin, query, upload } from '../../testing/server';

const otherDeviceOf = async ({ email }) =>
  signedIn(await anyone.call(logIn, { username: email, password }));
const anHourPasses = ({ userId }) =>
  query`update sessions set created_at = created_at - interval '1 hour' where user_id = ${userId}`;

test('changing a password takes the current one, and logs out every other device', async () => {
  const senior = await newCompany();
  const phone = await otherDeviceOf(senior);
  await anHourPasses(senior);
  const change = (currentPassword) =>
    senior.attempt(changePassword, { password: 'brand-new-1', currentPassword });

  expect((await change()).errors).toEqual({ currentPassword: 'Please enter the current password' });
  expect((await change('wrong-one')).errors).toEqual({
    currentPassword: 'The current password is wrong',
  });
  expect((await change(password)).code).toBe(204);
  expect([(await senior.attempt(getProfile)).code, (await phone.attempt(getProfile)).code]).toEqual(
    [200, 401],
  );
  expect(
    (await anyone.attempt(logIn, { username: senior.email, password: 'brand-new-1' })).code,
  ).toBe(200);
});

test('other devices are listed, and can be logged out', async () => {
  const senior = await newCompany();
  const phone = await otherDeviceOf(senior);
  expect((await senior.call(listSessions)).data.map(({ isCurrent }) => isCurrent)).toEqual([
    false,
    true,
  ]);
  await senior.call(endOtherSessions);
  expect((await phone.attempt(getProfile)).code).toBe(401);
  expect((await senior.call(listSessions)).data).toHaveLength(1);
});

test('a name changes freely; a login only with the password, and never to one that is taken', async () => {
  const [senior, stranger] = [await newCompany(), await newCompany()];
  await anHourPasses(senior);
  const save = (changes) => senior.attempt(updateAccount, { ...senior, ...changes });
  const { email } = newPerson();

  expect((await save({ firstName: 'مینا', genderId: 1 })).code).toBe(204);
  expect((await save({ email })).errors).toHaveProperty('currentPassword');
  expect((await save({ email: stranger.email, currentPassword: password })).errors).toEqual({
    email: 'This email is already registered',
  });
  await save({ email, currentPassword: password });
  expect((await senior.call(getProfile)).user.email).toBe(email);
});

test('a photo is judged by content and size, and the one it replaces stops being served', async () => {
  const senior = await newCompany();
  const send = (bytes) =>
    upload(setPhoto, {}, bytes ? [['image', 'me.png', bytes]] : [], senior.token);
  const photo = async () => (await senior.call(getProfile)).user.img;

  await send(png);
  const first = await photo();
  expect((await send(pdf)).errors.image).toContain('Invalid format');
  expect((await send(Buffer.concat([png], 512_001))).errors).toEqual({
    image: 'The image may be at most 500 KB',
  });
  expect(Buffer.from(await (await fetch(origin + first)).arrayBuffer())).toEqual(png);

  await send(null);
  expect([await photo(), (await fetch(origin + first)).status]).toEqual([null, 404]);
});

test("a company's details are checked, and its old slug goes on working and stays its own", async () => {
  const [senior, rival] = [await newCompany(), await newCompany()];
  const job = await newJob(senior);
  const slug = `aban-${senior.companyId}`;
  const details = {
    ...companyDetails,
    slug,
    nationalId: '۱۴۰۹ ۷۳۱۸ ۶۵۴',
    provinceId: 8,
    cityId: 394,
    phone: '۰۲۱-۸۸۷۷۶۶۵۵',
    foundedOn: '۱۳۹۵/۸/۱',
  };

  expect(
    (await senior.attempt(updateCompany, { ...details, nationalId: '14097318655', slug: 'آبان' }))
      .errors,
  ).toEqual({
    nationalId: 'Invalid company national id',
    slug: expect.stringContaining('Latin letters'),
  });
  await senior.call(updateCompany, details);
  await upload(setLogo, {}, [['image', 'logo.png', png]], senior.token);
  const company = await senior.call(getCompany);
  expect(company).toMatchObject({
    slug,
    nationalId: '14097318654',
    phone: '02188776655',
    foundedOn: '2016-10-22',
  });

  expect(await anyone.call(listCompanyJobs, { slug: senior.slug })).toMatchObject({
    total: 1,
    company: { slug, logo: company.logo },
  });
  expect((await anyone.attempt(getPublicJob, { id: job.id, company: senior.slug })).code).toBe(200);
  expect((await rival.attempt(updateCompany, { ...details, slug: senior.slug })).code).toBe(409);
  expect((await senior.attempt(updateCompany, { ...details, slug: senior.slug })).code).toBe(204);
});
