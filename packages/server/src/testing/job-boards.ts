// Made-up mail from a job board. No real board's mail was seen.

import { listBoardMails } from '@jazb/core/contract/board-inbox';
import { createJobBinding, toggleJobBinding } from '@jazb/core/contract/job-bindings';
import { createJobBoardAccount } from '@jazb/core/contract/job-boards';
import { listResumes } from '@jazb/core/contract/resumes';
import { strToU8, unzipSync, zipSync } from 'fflate';
import MailComposer from 'nodemailer/lib/mail-composer';
import { findOwned } from '../modules/company/owned-records';
import { takeMail } from '../modules/job-boards/intake/take-mail';
import { boardAccounts } from '../modules/job-boards/tables';
import { madeDocx, paragraph } from './made-files';
import { services } from './server';

export const accountFields = { username: 'aban', isReading: false, senders: ['board.example'] };

export async function newAccount(member, extra = {}) {
  const given = { jobBoardId: 1, ...accountFields, ...extra };
  const { id } = await member.call(createJobBoardAccount, given);
  return { id, companyId: member.companyId };
}

export const adUrl = (code) => `https://board.example/companies/aban/jobs/${code}`;

export async function newAd(member, account, { code = 'a1B2', job, jobTitle = 'حسابدار' } = {}) {
  const given = { accountId: account.id, url: adUrl(code), jobTitle };
  const { id } = await member.call(createJobBinding, given);
  if (job) await member.call(toggleJobBinding, { id, jobId: job.id });
  return { id };
}

const wordType = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

export function fileOf(...lines) {
  const parts = unzipSync(madeDocx(lines.map(paragraph).join('')));
  // An upload's kind is judged by this part.
  const types = strToU8(`<Types><Override ContentType="${wordType}.main+xml"/></Types>`);
  const content = Buffer.from(zipSync({ '[Content_Types].xml': types, ...parts }));
  return { filename: 'رزومه.docx', content };
}

export function resumeOf({ firstName, lastName, mobile, email }) {
  const name = `نام و نام خانوادگی: ${firstName} ${lastName}`;
  return fileOf(name, `موبایل: ${mobile}`, `ایمیل: ${email}`);
}

export function compose(fields) {
  const usual = {
    from: 'notify@mail.board.example',
    to: 'jobs@example.com',
    subject: 'رزومه جدید',
  };
  return new MailComposer({ ...usual, text: adUrl('a1B2'), ...fields }).compile().build();
}

export function applicationOf(person, fields = {}) {
  return compose({ attachments: [resumeOf(person)], ...fields });
}

/** Hands a raw mail to the intake, as fetching it would. */
export async function deliver({ id, companyId }, mail, receivedAt = new Date()) {
  const account = await services.database.asCompany(companyId, (scope) =>
    findOwned(scope, boardAccounts, id),
  );
  const source = await mail;
  const heading = { sender: 'notify@board.example', subject: 'رزومه', size: source.length };
  await takeMail(services, account, { ...heading, receivedAt, source });
}

export const inboxOf = async (member) => (await member.call(listBoardMails, { perPage: 100 })).data;

export async function resumesIn(member, job) {
  return (await member.call(listResumes, { jobId: job.id, perPage: 100 })).data;
}
