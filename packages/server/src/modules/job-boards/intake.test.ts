import { getBoardMail } from '@jazb/core/contract/board-inbox';
import { listBoardAds, updateJobBinding } from '@jazb/core/contract/job-bindings';
import { getResume } from '@jazb/core/contract/resumes';
import { expect, test, vi } from 'vitest';
import { StorageUnavailable } from '../../platform/storage/storage';
import {
  bytesOf,
  messagesTo,
  newCompany,
  newJob,
  newPerson,
  pdf,
  png,
} from '../../testing/factories';
import {
  adUrl,
  applicationOf,
  compose,
  deliver,
  fileOf,
  inboxOf,
  newAccount,
  newAd,
  resumeOf,
  resumesIn,
} from '../../testing/job-boards';
import { query, services } from '../../testing/server';

async function scene() {
  const senior = await newCompany();
  const [job, account] = [await newJob(senior), await newAccount(senior)];
  return { senior, job, account, ad: await newAd(senior, account, { job }) };
}

const adsOf = async (member) => (await member.call(listBoardAds)).data;

test('a resume for a connected ad goes into its job once, and leaves no mail behind', async () => {
  const { senior, job, account } = await scene();
  const logo = { filename: 'logo.png', content: png };
  const send = (headers) =>
    compose({ attachments: [logo, { filename: 'cv.pdf', content: pdf }], headers });
  await Promise.all([deliver(account, send()), deliver(account, send())]);
  await deliver(
    account,
    send({ Received: 'by another.example', Date: 'Mon, 1 Jan 2024 00:00:00 +0000' }),
  );

  const rows = await resumesIn(senior, job);
  expect(rows).toHaveLength(1);
  const resume = await senior.call(getResume, { id: rows[0].id });
  expect(resume).toMatchObject({
    firstName: 'لاله',
    lastName: 'صدرنشین',
    source: 'jobBoard',
    sourceName: 'جابینجا',
    files: [{ name: 'cv.pdf' }],
    submissionCount: 1,
  });
  expect(resume.records.education).not.toEqual([]);
  expect(await bytesOf(senior, resume.files[0])).toEqual(pdf);
  expect(await query`select from board_mails where account_id = ${account.id}`).toEqual([]);
});

test('only fresh mail is acknowledged, and a second resume is kept beside the first', async () => {
  const { senior, job, account } = await scene();
  const [fresh, old] = [newPerson(), newPerson()];
  await deliver(account, applicationOf(old), new Date(Date.now() - 3 * 86_400_000));
  await deliver(account, applicationOf(fresh));
  await deliver(account, applicationOf({ ...fresh, firstName: 'سارا' }));
  expect(await messagesTo(fresh.email)).toHaveLength(1);
  expect(await messagesTo(old.email)).toEqual([]);
  const { id } = (await resumesIn(senior, job)).find(({ mobile }) => mobile === fresh.mobile);
  expect(await senior.call(getResume, { id })).toMatchObject({
    firstName: 'نگار',
    submissionCount: 2,
  });
});

test.each([
  ['a link in the text', { text: `آگهی را ببینید (${adUrl('a1B2')}).` }],
  [
    'a link in HTML',
    { text: 'See HTML', html: `<a href="${adUrl('a1B2')}/x?a=1&amp;b=2">آگهی</a>` },
  ],
  ['a click counter', { text: `https://t.example/c?u=${encodeURIComponent(adUrl('a1B2'))}` }],
  ['its code', { text: 'کد آگهی: a1B2' }],
  ['a quoted title', { text: '', subject: 'رزومه «سارا کریمی» برای آگهی «حسابدار»' }],
  ['a title in a sentence', { text: '', subject: 'رزومه جديد براي آگهي حسابدار دريافت شد' }],
  ['a title in English', { text: '', subject: 'New application for حسابدار from Sara' }],
  ['a part of the subject', { text: '', subject: 'سارا کریمی - حسابدار' }],
  [
    'a labelled title',
    { text: '', html: '<table><tr><td>عنوان آگهی</td><td>حسابدار</td></tr></table>' },
  ],
  [
    'its title among links',
    { subject: 'رزومه | حسابدار', text: `${adUrl('zz9')}\n${adUrl('a1B2')}` },
  ],
])('the ad is known by %s', async (_how, fields) => {
  const { senior, job, account } = await scene();
  await deliver(account, applicationOf(newPerson(), fields));
  expect(await resumesIn(senior, job)).toHaveLength(1);
  expect(await adsOf(senior)).toHaveLength(1);
});

test.each([
  ['a longer title', { text: '', subject: 'رزومه برای آگهی حسابدار ارشد' }, 'notConnected'],
  [
    'the same title and another code',
    { text: adUrl('new2'), subject: 'رزومه: حسابدار' },
    'notConnected',
  ],
  ['two links and no title', { text: `${adUrl('zz9')}\n${adUrl('a1B2')}` }, 'noAd'],
  ["another site's link", { text: 'https://other.example/jobs/a1B2' }, 'noAd'],
  ['no title but "your ad"', { text: '', subject: 'رزومه جدید برای آگهی شما' }, 'noAd'],
  [
    'a failed sender check',
    { headers: { 'Authentication-Results': 'mx; dmarc=fail' } },
    'suspectSender',
  ],
  ['no file', { attachments: [] }, 'noResume'],
  [
    'a damaged file',
    { attachments: [{ filename: 'cv.pdf', content: pdf.subarray(0, 300) }] },
    'noDetails',
  ],
])('a mail with %s waits', async (_what, fields, reason) => {
  const { senior, job, account } = await scene();
  await deliver(account, applicationOf(newPerson(), fields));
  expect(await resumesIn(senior, job)).toEqual([]);
  expect(await inboxOf(senior)).toMatchObject([{ reason }]);
});

test('an ad is discovered by its title, gains its code, and gives way to its successor', async () => {
  const { senior, account } = await scene();
  const subject = 'رزومه جدید برای موقعیت شغلی «کارشناس صدور فاکتور»';
  const send = (text) => deliver(account, applicationOf(newPerson(), { subject, text }));
  await send('');
  await send(`${adUrl('n7')}/applications/5?login=token`);
  const [found] = await adsOf(senior);
  expect(found).toMatchObject({
    jobTitle: 'کارشناس صدور فاکتور',
    code: 'aban/n7',
    url: adUrl('n7'),
    waitingCount: 2,
  });
  const [{ id }] = await inboxOf(senior);
  expect((await senior.call(getBoardMail, { id })).text).toBe(`${adUrl('n7')}/applications/5`);

  await senior.call(updateJobBinding, { ...found, isExpired: true });
  await send(adUrl('n8'));
  await send('');
  expect((await adsOf(senior))[0]).toMatchObject({ code: 'aban/n8', waitingCount: 2 });
});

test.each([
  ["a friend's resume", { from: 'friend@example.com' }],
  ['a look-alike domain', { from: 'notify@notboard.example' }],
  ["the board's address as a name", { from: '"notify@board.example" <x@example.com>' }],
  [
    'an invoice',
    { subject: 'فاکتور خرید بسته رزومه', attachments: [{ ...fileOf('مبلغ'), filename: 'a.docx' }] },
  ],
  ['a login code', { subject: 'کد ورود', text: 'کد شما ۱۲۳۴۵', attachments: [] }],
  [
    'advice',
    { subject: 'ده نکته برای بررسی رزومه', text: 'https://board.example/blog/12', attachments: [] },
  ],
  ['news of an ad', { subject: 'آگهی شما منتشر شد', attachments: [] }],
])('%s is passed over, and nothing of it is kept', async (_what, fields) => {
  const { senior, job, account } = await scene();
  await deliver(account, applicationOf(newPerson(), fields));
  expect([...(await resumesIn(senior, job)), ...(await inboxOf(senior))]).toEqual([]);
  expect(await query`select from board_mails_taken where company_id = ${senior.companyId}`).toEqual(
    [],
  );
});

test('a mailbox that serves two boards gives each its own', async () => {
  const { senior, account } = await scene();
  const other = await newAccount(senior, { jobBoardId: 3, senders: ['cv@second.example'] });
  for (const from of ['cv@second.example', 'news@second.example']) {
    const mail = applicationOf(newPerson(), { from });
    for (const each of [account, other]) await deliver(each, mail);
  }
  expect(await inboxOf(senior)).toMatchObject([{ jobBoard: { id: 3 } }]);
});

const name = 'نام و نام خانوادگی: سارا کریمی';
test.each([
  [
    'a labelled number',
    [name, 'شماره موبایل: ۰۹۱۲ ۰۰۰ ۱۱۲۲', 'پشتیبانی: 09350009999'],
    [''],
    '09120001122',
  ],
  ['the help desk', [name, 'تلفن پشتیبانی: 09350009999', 'ایمیل: help@board.example'], [''], null],
  ['a signature', [name, 'با احترام', 'موبایل: 09350009999'], [''], null],
  ["the board's heading", [name, 'تیم جابینجا', 'موبایل: 09350009999'], [''], null],
  ['running text', [name, 'با 09350009999 تماس بگیرید'], [''], null],
  ["the board's stamp on the file", [], [name, 'جابینجا 09350009999', 'cv@board.example'], null],
  ['a number in both footers', ['پشتیبانی 09350009999'], [name, '09350009999'], null],
  ['a help desk worker', [], [name, 'کارشناس پشتیبانی 09120001122'], '09120001122'],
])("the candidate's contacts are told from the board's: %s", async (_what, lines, file, mobile) => {
  const senior = await newCompany();
  const mail = {
    text: lines.join('\n'),
    replyTo: 'hr@board.example',
    attachments: [fileOf(...file)],
  };
  await deliver(await newAccount(senior), compose(mail));
  expect(await inboxOf(senior)).toMatchObject([
    { firstName: 'سارا', lastName: 'کریمی', mobile, email: null },
  ]);
});

test("a scan is filed by the details in the mail's table, with the other files beside it", async () => {
  const { senior, job, account } = await scene();
  const cells = [
    ['نام', 'سارا'],
    ['نام خانوادگی', 'کریمی'],
    ['تلفن همراه', '+98 912 000 1122'],
    ['ایمیل', '<a href="mailto:Sara@Example.com">Sara@Example.com</a>'],
  ];
  const html = `<table>${cells.map(([a, b]) => `<tr><th>${a}</th><td><p>${b}</p></td></tr>`).join('')}</table>${adUrl('a1B2')}`;
  const scan = { filename: 'scan.png', content: Buffer.concat([png, Buffer.alloc(40_000)]) };
  const program = { filename: 'cv.pdf', content: Buffer.from('MZ program') };
  await deliver(
    account,
    compose({ html, attachments: [scan, program, { ...scan, filename: '2.png' }] }),
  );
  const [{ id }] = await resumesIn(senior, job);
  const resume = await senior.call(getResume, { id });
  expect(resume).toMatchObject({
    firstName: 'سارا',
    mobile: '09120001122',
    email: 'sara@example.com',
  });
  expect(await query`select name, field from files where resume_id = ${id} order by id`).toEqual([
    { name: 'scan.png', field: 'file' },
    { name: '2.png', field: 'attachment' },
  ]);
});

test("several people's resumes in one mail wait, one to a line", async () => {
  const { senior, account } = await scene();
  const people = [newPerson(), newPerson()];
  await deliver(account, compose({ attachments: people.map(resumeOf) }));
  expect((await inboxOf(senior)).reverse()).toMatchObject(
    people.map(({ mobile }) => ({ mobile, reason: 'severalPeople' })),
  );
});

test('mail is only text, in any character set, and a broken one is noted once', async () => {
  const { senior, account } = await scene();
  const html = `<script>alert(1)</script><p onclick="x">a\0b\u202e &lt;i&gt;</p><img src="https://t.example/p">`;
  await deliver(account, applicationOf(newPerson(), { html, subject: 'رزومه\u202e <b>' }));
  const [{ id }] = await inboxOf(senior);
  expect(await senior.call(getBoardMail, { id })).toMatchObject({
    subject: 'رزومه <b>',
    text: 'ab <i>',
  });

  const windows1256 =
    'From: a@board.example\nSubject: =?windows-1256?Q?=D1=D2=E6=E3=E5?=\n\njob id: 77';
  await deliver(account, Buffer.from(windows1256));
  expect((await inboxOf(senior))[0]).toMatchObject({ subject: 'رزومه', ad: { title: '77' } });

  const endless = `From: a@board.example\r\nContent-Type: multipart/mixed; boundary=x\r\n\r\n${'--x\r\n\r\na\r\n'.repeat(300)}`;
  await deliver(account, Buffer.from(endless));
  await deliver(account, Buffer.from(endless));
  expect((await inboxOf(senior)).map(({ reason }) => reason)).toEqual([
    'unreadable',
    'notConnected',
    'noAd',
  ]);
});

test('a mail that meets a storage outage is left to be fetched again', async () => {
  const { senior, job, account } = await scene();
  const mail = await applicationOf(newPerson());
  const write = vi.spyOn(services.storage, 'write').mockRejectedValue(new StorageUnavailable());
  const failure = await deliver(account, mail).catch((error) => error);
  write.mockRestore();
  expect(failure).toBeInstanceOf(StorageUnavailable);
  expect(await inboxOf(senior)).toEqual([]);
  await deliver(account, mail);
  expect(await resumesIn(senior, job)).toHaveLength(1);
});
