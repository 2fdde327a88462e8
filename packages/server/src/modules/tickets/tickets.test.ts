import { getFileLink, readFile } from '@jazb/core/contract/files';
import { listNotifications } from '@jazb/core/contract/notifications';
import { logOutOperator } from '@jazb/core/contract/operator-auth';
import * as support from '@jazb/core/contract/operator-tickets';
import * as api from '@jazb/core/contract/tickets';
import { expect, test } from 'vitest';
import {
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newOperator,
  newResume,
  pdf,
  png,
} from '../../testing/factories';
import { ticketDetails } from '../../testing/samples/tickets';
import { origin, query, upload } from '../../testing/server';

const operator = await newOperator();
const download = async (client, operation, { id }) =>
  fetch(origin + (await client.call(operation, { id })).url);

test('a ticket goes to support and back with its files, though the plan has ended', async () => {
  const senior = await newCompany();
  await query`update companies set plan_ends_on = '2020-01-01' where id = ${senior.companyId}`;
  const { id } = await upload(
    api.createTicket,
    ticketDetails,
    [['files', 'خطا.png', png]],
    senior.token,
  );
  const statusNow = async () => (await senior.call(api.getTicket, { id })).status;

  const asked = await operator.call(support.getSupportTicket, { id });
  expect(asked).toMatchObject({ status: 'waiting', priority: 3, contact: { email: senior.email } });
  const screenshot = await download(
    operator,
    support.getSupportFileLink,
    asked.messages[0].files[0],
  );
  expect(Buffer.from(await screenshot.arrayBuffer())).toEqual(png);

  const answer = { id, text: 'راهنما پیوست است.' };
  await upload(support.answerTicket, answer, [['files', 'راهنما.pdf', pdf]], operator.token);
  const { status, messages } = await senior.call(api.getTicket, { id });
  expect(status).toBe('answered');
  expect(messages).toMatchObject([
    { isFromSupport: false, text: ticketDetails.text, files: [{ name: 'خطا.png' }] },
    { isFromSupport: true, text: answer.text, files: [{ name: 'راهنما.pdf', size: pdf.length }] },
  ]);
  const guide = await download(senior, api.getTicketFileLink, messages[1].files[0]);
  expect(Buffer.from(await guide.arrayBuffer())).toEqual(pdf);
  const url = `/ticket/detail?ticketId=${id}`;
  expect((await senior.call(listNotifications)).data).toMatchObject([{ url }]);
  expect(JSON.stringify(await messagesTo(senior.email))).toContain(url);

  await senior.call(api.reopenTicket, { id });
  expect(await statusNow()).toBe('answered');
  await senior.call(api.closeTicket, { id });
  expect(await statusNow()).toBe('closed');
  await senior.call(api.reopenTicket, { id });
  expect(await statusNow()).toBe('waiting');
  await operator.call(support.closeSupportTicket, { id });
  expect(await statusNow()).toBe('closed');
  await senior.call(api.replyToTicket, { id, text: 'هنوز درست نشده.' });
  expect(await statusNow()).toBe('waiting');
});

test('operators are mailed when a ticket begins to wait, without what it says', async () => {
  const [senior, own] = [await newCompany(), await newOperator()];
  const { id } = await senior.call(api.createTicket, ticketDetails);
  const mails = async () =>
    (await messagesTo(own.email)).filter(({ text }) => text.endsWith(`ticketId=${id}`));
  await senior.call(api.replyToTicket, { id, text: 'یک نکته دیگر' });
  const [mail, ...more] = await mails();
  expect([mail.subject.includes(ticketDetails.subject), more]).toEqual([true, []]);
  expect(mail.text).not.toContain(ticketDetails.text);

  await own.call(support.answerTicket, { id, text: 'بررسی شد.' });
  await senior.call(api.replyToTicket, { id, text: 'هنوز درست نشده.' });
  expect(await mails()).toHaveLength(2);
});

test('a member sees their own tickets and a senior user everyone’s, by latest change', async () => {
  const senior = await newCompany();
  const member = await newMember(senior, []);
  const files = [['files', 'a.pdf', pdf]];
  const seniors = await upload(api.createTicket, ticketDetails, files, senior.token);
  const details = { ...ticketDetails, subject: 'فاكتور اشتراك', department: 'financial' };
  const own = await member.call(api.createTicket, details);
  const idsFor = async (client, filter) =>
    (await client.call(api.listTickets, filter)).data.map(({ id }) => id);

  expect(await idsFor(member, {})).toEqual([own.id]);
  const { id, messages } = await senior.call(api.getTicket, seniors);
  for (const operation of [api.getTicket, api.replyToTicket, api.closeTicket, api.reopenTicket]) {
    expect((await member.attempt(operation, { id, text: 'سلام' })).code).toBe(404);
  }
  expect((await member.attempt(api.getTicketFileLink, messages[0].files[0])).code).toBe(404);

  expect(await idsFor(senior, {})).toEqual([own.id, id]);
  await operator.call(support.answerTicket, { id, text: 'بررسی شد.' });
  const first = await senior.call(api.listTickets, { perPage: 1 });
  expect(first).toMatchObject({ total: 2, data: [{ id }] });
  expect(await idsFor(senior, { cursor: first.nextCursor })).toEqual([own.id]);
  expect(await idsFor(senior, { status: 'answered' })).toEqual([id]);
  expect(await idsFor(senior, { department: 'financial' })).toEqual([own.id]);
  expect(await idsFor(senior, { q: 'فاکتور' })).toEqual([own.id]);
  const byNumber = await operator.call(support.listSupportTickets, { q: String(id) });
  expect(byNumber.data).toMatchObject([{ id, company: { id: senior.companyId } }]);
});

test('a blank text or a wrong file is named, and nothing is saved', async () => {
  const senior = await newCompany();
  const send = (files, extra = {}) =>
    upload(api.createTicket, { ...ticketDetails, ...extra }, files, senior.token);
  expect((await send([], { text: '  ' })).errors).toHaveProperty('text');
  expect((await send([], { priority: 5 })).errors).toHaveProperty('priority');
  const good = ['files', 'a.pdf', pdf];
  expect((await send([good, ['files', 'b.pdf', 'MZ']])).errors.files).toMatch('Invalid format');
  expect((await send(Array(6).fill(good))).code).toBe(413);
  expect((await senior.call(api.listTickets)).total).toBe(0);
});

test("an operator opens no resume's file, and their links end with their session", async () => {
  const [senior, own] = [await newCompany(), await newOperator()];
  await newResume(senior, await newJob(senior));
  const [file] = await query`select id from files where company_id = ${senior.companyId}`;
  expect((await own.attempt(getFileLink, file)).code).toBe(401);

  const ticket = await upload(
    api.createTicket,
    ticketDetails,
    [['files', 'a.png', png]],
    senior.token,
  );
  const { messages } = await own.call(support.getSupportTicket, ticket);
  const { url } = await own.call(support.getSupportFileLink, messages[0].files[0]);
  const statusAt = async ({ path }, link) =>
    (await fetch(`${origin}${path}?${link.split('?')[1]}`)).status;
  expect(await statusAt(readFile, url)).toBe(410);
  expect(await statusAt(support.readSupportFile, (await senior.call(getFileLink, file)).url)).toBe(
    410,
  );
  expect(await statusAt(support.readSupportFile, url)).toBe(200);
  await own.call(logOutOperator);
  expect(await statusAt(support.readSupportFile, url)).toBe(401);
});
