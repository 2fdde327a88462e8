import { createHash } from 'node:crypto';
import { defaultLocale } from '@jazb/core/i18n';
import { attachmentRule } from '@jazb/core/validation';
import { eq, inArray } from 'drizzle-orm';
import type { CompanyScope } from '../../../platform/database/scope';
import { digest } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import {
  checkUpload,
  claimUploads,
  discardUnclaimed,
  storeUpload,
  type Upload,
} from '../../../platform/storage/uploads';
import type { Envelope } from '../../../providers/mailbox';
import { lockAds } from '../ads/ad-records';
import { adDomainsOf, findBoard, isAmongSenders } from '../boards';
import { fileReadyMails } from '../inbox/file-mail';
import { searchTextOf } from '../inbox/search-text';
import { type AccountRecord, boardMails, type MailDoubt, takenMails } from '../tables';
import { type AdClues, findAdClues } from './ad-clues';
import { isApplication } from './is-application';
import { matchAd } from './match-ad';
import { type ParsedMail, parseMail, tidySubject } from './parse-mail';
import { type Applicant, readApplicants } from './read-applicants';

type Heading = Omit<Envelope, 'uid'>;
type RawMail = Heading & { source: Buffer };

interface Arrival extends Pick<Heading, 'sender' | 'subject' | 'receivedAt'> {
  fingerprint: string;
  text: string;
  doubt: MailDoubt | null;
  clues: AdClues;
  applicants: Partial<Applicant>[];
}

const maxFiles = 10;
/** Nobody wants to hear "we have your application" weeks after sending it. */
const freshForMs = 2 * 24 * 3600_000;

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

async function save(scope: CompanyScope, accountId: number, arrival: Arrival): Promise<void> {
  const { db } = scope;
  const { fingerprint, clues, applicants, ...mail } = arrival;
  const ads = await lockAds(scope, accountId);
  const [isNew] = await db
    .insert(takenMails)
    .values({ fingerprint })
    .onConflictDoNothing()
    .returning();
  if (!isNew) return;

  const ad =
    mail.doubt === 'suspectSender' ? null : await matchAd(scope, { accountId, ads }, clues);
  await claimUploads(
    scope,
    applicants.flatMap(({ files = [] }) => files),
  );
  const rows = applicants.map((applicant) => ({ ...mail, ...applicant }));
  const saved = await db
    .insert(boardMails)
    .values(
      rows.map((row) => ({ ...row, accountId, bindingId: ad?.id, searchText: searchTextOf(row) })),
    )
    .returning({ id: boardMails.id });
  const areThese = inArray(
    boardMails.id,
    saved.map(({ id }) => id),
  );
  const isFresh = Date.now() - Number(mail.receivedAt) < freshForMs;
  await fileReadyMails(scope, areThese, isFresh ? { locale: defaultLocale } : {});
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
    save(scope, account.id, {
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
  await database.asCompany(account.companyId, (scope) => save(scope, account.id, arrival));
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
    services.log.warn({ err, accountId: account.id }, 'a mail could not be taken');
    // If the fault is the database's, this throws too, and the mail is fetched again later.
    await noteUntakenMail(services, account, mail, 'unreadable');
  } finally {
    await discardUnclaimed(services, stored);
  }
}
