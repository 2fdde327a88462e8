import { parseEmail } from '@jazb/core/validation';
import { emailsIn } from '../../../platform/reading/fields/emails';
import { labelledName } from '../../../platform/reading/fields/labelled-name';
import { mobilesIn } from '../../../platform/reading/fields/mobiles';
import { mentions, phrases } from '../../../platform/reading/fields/words';
import type { Reading } from '../../../platform/reading/reading';
import { domainOf, isAmongSenders } from '../boards';
import type { AccountRecord, BoardRecord } from '../tables';

export type Person = Pick<Reading, 'firstName' | 'lastName' | 'mobile' | 'email'>;

export interface Source {
  board: BoardRecord;
  account: AccountRecord;
}

const nobody: Person = { firstName: null, lastName: null, mobile: null, email: null };
const helpDesk = phrases(
  'پشتیبانی، تماس با ما، واحد فروش، امور مشتریان، support, contact us, help',
);
const signOff = /^(--$|با (احترام|تشکر|سپاس)|((best|kind) )?regards|sincerely|thanks)/i;
const ownLabel = phrases(`
  موبایل، همراه، تلفن، شماره تماس، ایمیل، پست الکترونیک، mobile, phone, cell, email, e-mail`);
const nameLabel = /^(نام|name|full name|first name|(applicant|candidate) name)(?!\p{L})/iu;
/** The candidate's details stand together, and the board's own come further down. */
const linesOfDetails = 12;

/** The numbers that follow one of these words, on their line or alone on a short line above. */
function mobilesAfter(words: Set<string>, lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    const above = lines[index - 1] ?? '';
    const heading = above.split(' ').length <= 3 && !above.includes(':') ? above : '';
    return mobilesIn(line)
      .filter(({ at }) => mentions(`${heading} ${line.slice(Math.max(0, at - 50), at)}`, words))
      .map(({ value }) => value);
  });
}

/** Only what is labelled, beside a labelled name: a number in running text could be anybody's. */
function personInText(allLines: string[]): Person {
  const start = allLines.findIndex((line) => nameLabel.test(line));
  if (start < 0) return nobody;
  const following = allLines.slice(start, start + linesOfDetails);
  const end = following.findIndex((line) => signOff.test(line));
  const lines = end < 0 ? following : following.slice(0, end);
  const name = labelledName(
    lines.map((text) => ({
      text: text.replace(/<[^>]*>/g, ''),
      section: 'top',
      cells: [],
      page: 1,
    })),
  );
  if (!name) return nobody;
  // A table's cells may each take a line, which leaves the label above its value.
  const labelOf = (index: number, at: number): string =>
    (at > 0 ? lines[index]?.slice(0, at) : lines[index - 1]) ?? '';
  const labelled = (valuesIn: typeof mobilesIn): string | null =>
    lines
      .flatMap((line, index) =>
        valuesIn(line).filter(({ at }) => mentions(labelOf(index, at), ownLabel)),
      )
      .at(0)?.value ?? null;
  return { ...name, mobile: labelled(mobilesIn), email: parseEmail(labelled(emailsIn) ?? '') };
}

/** The resume speaks first and the mail fills the gaps. The board's own contacts are neither's. */
export function findPerson({ board, account }: Source, lines: string[], reading?: Reading): Person {
  const domain = domainOf(board);
  const boardNames = phrases(`${board.name}، ${domain.split('.')[0]}`);
  const boardMobiles = [
    ...mobilesAfter(new Set([...boardNames, ...helpDesk]), lines),
    // In a resume, `پشتیبانی` is more likely the candidate's trade.
    ...mobilesAfter(boardNames, reading?.text.split('\n') ?? []),
  ];
  const otherAddresses = [domain, ...account.senders, account.username, account.login ?? ''].map(
    (address) => address.toLowerCase(),
  );
  const accounts = [reading ?? nobody, personInText(lines)];
  const named = accounts.find(({ firstName, lastName }) => firstName && lastName) ?? nobody;
  return {
    firstName: named.firstName,
    lastName: named.lastName,
    mobile: accounts.find(({ mobile }) => mobile && !boardMobiles.includes(mobile))?.mobile ?? null,
    email:
      accounts.find(({ email }) => email && !isAmongSenders(email, otherAddresses))?.email ?? null,
  };
}
