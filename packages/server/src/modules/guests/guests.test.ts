import { listAuditLog } from '@jazb/core/contract/audit-log';
import {
  addGuestComment,
  createGuestLink,
  getGuestView,
  listGuestLinks,
  revokeGuestLink,
  saveGuestScore,
} from '@jazb/core/contract/guests';
import { addNote, listNotes } from '@jazb/core/contract/notes';
import { listNotifications } from '@jazb/core/contract/notifications';
import { getResume } from '@jazb/core/contract/resumes';
import { listScores } from '@jazb/core/contract/scores';
import { expect, test } from 'vitest';
import {
  fieldsOf,
  newCompany,
  newJob,
  newPerson,
  newResume,
  pdf,
  png,
  tokenSentTo,
} from '../../testing/factories';
import { anyone, origin, productionSettings, query, useSettings } from '../../testing/server';
import { hideContacts } from './hide-contacts';

async function setUp(options = {}) {
  const senior = await newCompany();
  const asked = [
    'email',
    'file',
    'nationalIdCode',
    'expectedSalary',
    'identityImages',
    'links',
    'skills',
    'coverLetter',
  ];
  const job = await newJob(senior, {
    fields: fieldsOf(Object.fromEntries(asked.map((key) => [key, 'optional']))),
  });
  const person = newPerson();
  const answers = {
    ...person,
    nationalIdCode: '0012345679',
    expectedSalary: 77_000_000,
    links: [{ url: 'https://example.com/negar' }],
    skills: [{ name: 'اکسل' }],
    coverLetter: `با ${person.mobile} یا ${person.email} تماس بگیرید`,
  };
  const { id } = await newResume(senior, job, answers, [
    ['file', 'cv.pdf', pdf],
    ['identityImages', 'card.png', png],
  ]);
  const username = newPerson().mobile;
  const link = await senior.call(createGuestLink, {
    id,
    username,
    duration: 3,
    name: 'دکتر کیانی',
    ...options,
  });
  return { senior, person, id, link, guId: await tokenSentTo(username) };
}

test('a guest reads, scores and comments, and the answer holds nothing private', async () => {
  const { senior, person, id, link, guId } = await setUp();
  await senior.call(addNote, { id, text: 'یادداشت داخلی' });
  const view = await anyone.call(getGuestView, { guId });
  expect(link).toMatchObject({ code: 207, isSent: true, url: expect.stringContaining(guId) });
  expect(view).toMatchObject({
    file: null,
    resume: { records: { skills: [{ name: 'اکسل' }] }, coverLetter: 'با ••• یا ••• تماس بگیرید' },
  });
  for (const secret of [
    person.mobile,
    '0012345679',
    '770000000',
    'example.com/negar',
    'card.png',
    'داخلی',
  ]) {
    expect(JSON.stringify(view)).not.toContain(secret);
  }

  const { competencyId } = view.card.competencies[0];
  for (const score of [10, 17])
    await anyone.call(saveGuestScore, { guId, items: [{ competencyId, score }] });
  await anyone.call(addGuestComment, { guId, text: 'مناسب است' });
  expect(await anyone.call(getGuestView, { guId })).toMatchObject({
    score: { total: 17 },
    comments: [{ text: 'مناسب است' }],
  });
  expect((await senior.call(listScores, { id })).data[0].scores).toMatchObject([
    { reviewerName: 'دکتر کیانی', isByGuest: true, total: 17 },
  ]);
  expect((await senior.call(listNotes, { id })).data[0]).toMatchObject({
    authorName: 'دکتر کیانی',
    isByGuest: true,
  });
  const { history } = await senior.call(getResume, { id });
  expect(history.filter(({ type }) => type === 'scored')).toMatchObject([
    { description: 'دکتر کیانی' },
  ]);
  expect((await senior.call(listNotifications)).total).toBe(2);
  expect((await senior.call(listGuestLinks, { id })).data).toMatchObject([
    { state: 'active', openedAt: expect.any(String) },
  ]);
});

test.each(['revoked', 'expired'])(
  'once %s, a link opens nothing, its file included',
  async (state) => {
    const { senior, id, link, guId } = await setUp({ sharesFile: true });
    const { file } = await anyone.call(getGuestView, { guId });
    expect(Buffer.from(await (await fetch(origin + file.url)).arrayBuffer())).toEqual(pdf);
    expect((await anyone.attempt(getGuestView, { guId: `${guId}x` })).code).toBe(404);

    if (state === 'revoked') await senior.call(revokeGuestLink, { id: link.id });
    else
      await query`update guest_links set expires_at = expires_at - interval '3 days' where id = ${link.id}`;
    expect((await anyone.attempt(getGuestView, { guId })).code).toBe(410);
    expect((await anyone.attempt(addGuestComment, { guId, text: 'دیر' })).code).toBe(410);
    expect((await fetch(origin + file.url)).status).toBe(410);
    expect((await senior.call(listGuestLinks, { id })).data[0].state).toBe(state);
    expect((await senior.call(listAuditLog)).data[0].type).toBe(
      state === 'revoked' ? 'guestRevoked' : 'guestInvited',
    );
  },
);

test('with no way to send it, the link is handed back and said to be unsent', async () => {
  const { senior, id } = await setUp();
  useSettings(productionSettings);
  const link = await senior.call(createGuestLink, { id, username: newPerson().email, duration: 1 });
  expect(link).toMatchObject({ isSent: false, url: expect.stringContaining('/guest/') });
});

test.each([
  ['تلفن: ۰۹۱۲ ۰۰۰ ۴۱۷۳.', 'تلفن: •••.'],
  ['+98 (912) 000-4173 یا 021-88001122', '••• یا •••'],
  ['تلگرام @negar_f و t.me/negar', 'تلگرام ••• و •••'],
  ['https://www.linkedin.com/in/negar کد 001-234567-9', '••• کد •••'],
  ['از ۱۳۹۵ - ۱۳۹۸ و 2019-2023 با C++ 17', 'از ۱۳۹۵ - ۱۳۹۸ و 2019-2023 با C++ 17'],
])('contact details are hidden in %s', (text, shown) => {
  expect(hideContacts(text)).toBe(shown);
});
