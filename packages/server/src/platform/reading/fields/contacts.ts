import { spellsName } from './latin-spelling';
import { isOwnSection, type SectionLine } from './sections';
import { jobWords } from './vocabulary';
import { mentions, phrases } from './words';

export interface Contact {
  value: string;
  line: SectionLine;
  /** Its label or its section says that it is not the candidate's. */
  isOthers: boolean;
}

const otherPeople = phrases(`
  معرف، معرفان، کارفرما، کارفرمای، مدیر مستقیم، سرپرست مستقیم، مدیر سابق، مدیر قبلی، استاد راهنما، پدر، مادر، همسر، برادر، خواهر، بستگان، ضامن، اضطراری، ضروری، محل کار، تلفن شرکت، ایمیل شرکت، استعلام
  reference, references, referee, employer, emergency, advisor, father, mother, spouse, line manager, reported to`);
const ownLabels = phrases('موبایل، همراه، ایمیل، پست الکترونیک، شماره تماس، mobile, cell, email');
const roleAddress = /^(info|hr|jobs?|careers?|office|support|sales|admin|recruit\w*|no-?reply)@/;
const namesReferee = /^(معرف|referee|reference)(?!\p{L})/iu;
const contactValue = /\p{Nd}{4}|@/u;
const mostContacts = 50;

/** `نام پدر: علی` beside a number says nothing of the number. */
function withoutFatherName(text = ''): string {
  return text.replace(/نام پدر|father'?s name/gi, '');
}

/** In a row of values under a row of labels, each value has only the label of its own column. */
function textAbove(line: SectionLine, at: number, above?: SectionLine): string | undefined {
  if (above?.cells.length !== line.cells.length) return above?.text;
  const column = line.text.slice(0, at).split('\t').length - 1;
  // `Referee | Mobile` heads a table of other people, whatever its later columns are called.
  const isAboutOthers = mentions(withoutFatherName(above.cells[0]?.text), otherPeople);
  return isAboutOthers ? above.text : above.cells[column]?.text;
}

function isOthers(line: SectionLine, at: number, above: SectionLine[]): boolean {
  if (line.section === 'references' || line.section === 'experience') return true;
  const before = withoutFatherName(line.text.slice(Math.max(0, at - 200), at));
  const label = before.split(contactValue).at(-1);
  const remark = /^[^\t|(]{0,40}\(([^)]*)\)/.exec(line.text.slice(at))?.[1] ?? '';
  if (mentions(`${label} ${remark}`, otherPeople) || namesReferee.test(before)) return true;
  // `تلفن مدیر:` or `Supervisor:`
  if (mentions(/([^\t|،,]{1,30}): ?$/.exec(before)?.[1] ?? '', jobWords)) return true;
  if (!isOwnSection(line) && /(^| )(مهندس|دکتر|آقای|خانم|Dr|Mr|Ms)[ .]/.test(before)) return true;
  if (line.startsBlock) return false;
  // A referee's number and address may take the two lines under their name.
  const neighbours = above.filter(({ section }) => section === line.section);
  if (neighbours.some(({ text }) => namesReferee.test(text) && !contactValue.test(text)))
    return true;
  const previous = withoutFatherName(textAbove(line, at, neighbours.at(-1)));
  const isLabelAbove = previous.length < 40 && !/\p{Nd}|@|: ./u.test(previous);
  return isLabelAbove && mentions(previous, otherPeople) && !mentions(before, ownLabels);
}

export function findContacts(
  lines: SectionLine[],
  valuesIn: (text: string) => { value: string; at: number }[],
): Contact[] {
  return lines
    .flatMap((line, index) => valuesIn(line.text).map((found) => ({ ...found, line, index })))
    .slice(0, mostContacts)
    .map(({ value, at, line, index }) => ({
      value,
      line,
      isOthers:
        roleAddress.test(value) || isOthers(line, at, lines.slice(Math.max(0, index - 2), index)),
    }));
}

function firstOwn(contacts: Contact[]): Contact | undefined {
  const own = contacts.filter((contact) => !contact.isOthers);
  // Outside the candidate's own details, one among several could be anybody's.
  const isOnlyOne = new Set(own.map(({ value }) => value)).size === 1;
  const labelled = own.filter(({ line }) => mentions(line.text.slice(0, 25), ownLabels));
  if (isOnlyOne) return own[0];
  return (
    own.find(({ line }) => isOwnSection(line)) ?? (labelled.length === 1 ? labelled[0] : undefined)
  );
}

export function ownContacts(
  emails: Contact[],
  mobiles: Contact[],
  name: string[],
): { email: string | null; mobile: string | null } {
  const named = emails.filter(({ value }) =>
    spellsName(
      value,
      name.flatMap((part) => part.split(' ')),
    ),
  );
  const email =
    firstOwn(named) ??
    firstOwn(emails) ??
    named.find(({ value }) => name.every((part) => spellsName(value, [part])));
  const mobile =
    firstOwn(mobiles) ?? mobiles.find(({ line }) => email?.isOthers && line === email.line);
  return { email: email?.value ?? null, mobile: mobile?.value ?? null };
}
