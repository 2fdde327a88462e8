import { createHash } from 'node:crypto';
import { attachmentRule } from '@jazb/core/validation';
import { eq } from 'drizzle-orm';
import { Outage } from '../../../platform/outage';
import { digest } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import {
  checkUpload,
  discardUnclaimed,
  storeUpload,
  type Upload,
} from '../../../platform/storage/uploads';
import type { Envelope } from '../../../providers/mailbox';
import { adDomainsOf, findBoard, isAmongSenders } from '../boards';
import { type AccountRecord, type MailDoubt, takenMails } from '../tables';
import { findAdClues } from './ad-clues';
import { isApplication } from './is-application';
import { type ParsedMail, parseMail, tidySubject } from './parse-mail';
import { readApplicants } from './read-applicants';
import { saveArrival } from './save-arrival';

type Heading = Omit<Envelope, 'uid'>;
type RawMail = Heading & { source: Buffer };

const maxFiles = 10;

/** Leaves out what a server adds or a resend changes. Bare notices differ only by their date. */
function fingerprintOf({ sender, subject, lines, attachments, sentAt }: ParsedMail): string {
  const files = attachments.map(({ content }) =>
    createHash('sha256').update(content).digest('hex'),
  );
  return digest(JSON.stringify([sender, subject, lines, files.length > 0 ? files : sentAt]));
}

/** A link's query may sign its holder in to the board's panel. */
function withoutQueries(text: string): string {
  return text.replace(/(https?:\/\/[^\s?#>]*)[^\s>]*/gi, '$1');
}

/** Puts a line in the inbox for a board's mail that cannot be read, so that someone goes to look. */
export async function noteUntakenMail(
  { database }: Services,
  account: AccountRecord,
  { sender, subject, receivedAt, size }: Heading,
  doubt: MailDoubt,
): Promise<void> {
  const heading = { sender: tidySubject(sender), subject: tidySubject(subject), receivedAt };
  await database.asCompany(account.companyId, (scope) =>
    saveArrival(scope, account.id, {
      ...heading,
      doubt,
      fingerprint: digest(JSON.stringify([sender, subject, size])),
      text: '',
      clues: { addresses: [], title: null, subjectParts: [] },
      applicants: [{}],
    }),
  );
}

async function take(
  services: Services,
  account: AccountRecord,
  { source, receivedAt }: RawMail,
  stored: Upload[],
): Promise<void> {
  const { database } = services;
  const mail = await parseMail(source);
  const { sender, subject, lines, attachments } = mail;
  if (!isAmongSenders(sender, account.senders)) return;
  const fingerprint = fingerprintOf(mail);
  const { board, wasTaken } = await database.asCompany(account.companyId, async (scope) => ({
    board: await findBoard(scope, account.jobBoardId),
    wasTaken: await scope.db.$count(takenMails, eq(takenMails.fingerprint, fingerprint)),
  }));
  if (wasTaken) return;

  for (const { name, content } of attachments.slice(0, maxFiles)) {
    stored.push(await storeUpload(services, { field: 'file', name }, [content]));
  }
  const uploads = stored.filter((upload) => !checkUpload(upload, attachmentRule));
  const applicants = await readApplicants(services, { board, account }, lines, uploads);
  const clues = findAdClues(mail, adDomainsOf(board, account.senders));
  const hasPerson = applicants.some(({ firstName, mobile }) => firstName && mobile);
  if (!isApplication({ subject, fileNames: stored.map(({ name }) => name), clues, hasPerson }))
    return;

  const doubts: [MailDoubt, boolean][] = [
    ['suspectSender', mail.isForged],
    [
      'tooLarge',
      attachments.length > maxFiles || stored.some(({ size }) => size > attachmentRule.maxBytes),
    ],
    ['severalPeople', applicants.length > 1],
  ];
  const doubt = doubts.find(([, holds]) => holds)?.[0] ?? null;
  const text = withoutQueries(lines.join('\n'));
  const arrival = { fingerprint, sender, subject, text, receivedAt, doubt, clues, applicants };
  await database.asCompany(account.companyId, (scope) => saveArrival(scope, account.id, arrival));
}

/** Files a mail in its job, leaves it in the inbox, or passes over it. A repeat does nothing. */
export async function takeMail(
  services: Services,
  account: AccountRecord,
  mail: RawMail,
): Promise<void> {
  const stored: Upload[] = [];
  try {
    await take(services, account, mail, stored);
  } catch (err) {
    // The mail is not at fault, and is fetched again later.
    if (err instanceof Outage) throw err;
    services.log.warn({ err, accountId: account.id }, 'a mail could not be taken');
    await noteUntakenMail(services, account, mail, 'unreadable');
  } finally {
    await discardUnclaimed(services, stored);
  }
}
