import { parseMobile, toLatinDigits } from '@jazb/core';
import type { SectionLine } from './sections';
import { spellsName } from './sounds';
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

const emailPattern =
  /(?<![\w.+-])[a-z\d][\w.+-]{0,63} ?@ ?[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63})*\.[a-z]{2,}/gi;
const numberPattern = /[(+]{0,2}\d(?:[ ().+\u2010-\u2015-]{0,3}\d)*\+?/g;

function isOthers(lines: SectionLine[], index: number, at: number): boolean {
  const line = lines[index];
  if (!line || line.section === 'references' || line.section === 'experience') return true;
  // `نام پدر: علی` beside a number says nothing of the number.
  const withoutFather = (text = ''): string => text.replace(/نام پدر|father'?s name/gi, '');
  const before = withoutFather(line.text.slice(0, at));
  const sinceLastContact = before.split(/\p{Nd}{4}|@/u).at(-1) ?? '';
  const note = /^[^\t|(]{0,40}\(([^)]*)\)/.exec(line.text.slice(at))?.[1] ?? '';
  if (mentions(`${sinceLastContact} ${note}`, otherPeople)) return true;
  const previous = withoutFather(lines[index - 1]?.text);
  const continuesOthers = /^(معرف|refer)/i;
  if (
    continuesOthers.test(before) ||
    (!line.startsBlock && continuesOthers.test(previous) && !/\p{Nd}{4}|@/u.test(previous))
  )
    return true;
  const isLabelAbove = previous.length < 40 && !/\p{Nd}|@/u.test(previous);
  return isLabelAbove && mentions(previous, otherPeople) && !mentions(before, ownLabels);
}

/** Right-to-left text shows a number's groups in either order, and two numbers may adjoin. */
function mobilesIn(number: string): string[] {
  const groups = number.match(/\d+/g) ?? [];
  if (/^\(?\+(?!98)/.test(number) || groups.length > 12) return [];
  for (const order of [groups, groups.toReversed()]) {
    const whole = parseMobile(order.join(''));
    if (whole) return [whole];
  }
  // Inside a longer number, only a full prefix counts, and never in a card or account number.
  if (groups.length > 3 && groups.every((group) => group.length === 4 || group.length === 2))
    return [];
  return [groups, groups.toReversed()].flatMap((order) =>
    order.flatMap((first, start) =>
      /^(09|98|0098)/.test(first)
        ? [1, 2, 3, 4, 5].flatMap(
            (count) => parseMobile(order.slice(start, start + count).join('')) ?? [],
          )
        : [],
    ),
  );
}

const identifierLabel =
  /(ملی|پستی|شناسنامه|دانشجویی|حساب|بیمه|پروانه|عضویت|national id|postal code|zip)[ :\t]*$/i;

function find(
  lines: SectionLine[],
  pattern: RegExp,
  valuesOf: (match: string, before: string) => string[],
): Contact[] {
  return lines.flatMap((line, index) =>
    [...toLatinDigits(line.text).matchAll(pattern)].flatMap(({ 0: match, index: at }) =>
      valuesOf(match, line.text.slice(Math.max(0, at - 30), at)).map((value) => ({
        value,
        line,
        isOthers: isOthers(lines, index, at) || roleAddress.test(value),
      })),
    ),
  );
}

export function findEmails(lines: SectionLine[]): Contact[] {
  return find(lines, emailPattern, (match) => [match.replaceAll(' ', '').toLowerCase()]);
}

export function findMobiles(lines: SectionLine[]): Contact[] {
  return find(lines, numberPattern, (match, before) =>
    identifierLabel.test(before.replace(/ي/g, 'ی')) ? [] : mobilesIn(match),
  );
}

function firstOwn(contacts: Contact[]): Contact | undefined {
  const own = contacts.filter((contact) => !contact.isOthers);
  const listed = own.find(({ line }) => line.section === 'top' || line.section === 'personal');
  // Elsewhere, one among several could be anybody's.
  return listed ?? (new Set(own.map(({ value }) => value)).size === 1 ? own[0] : undefined);
}

export function ownContacts(
  emails: Contact[],
  mobiles: Contact[],
  name: string[],
): { email: string | null; mobile: string | null } {
  const named = emails.filter(({ value }) => spellsName(value, name));
  const email =
    firstOwn(named) ??
    firstOwn(emails) ??
    named.find(({ value }) => name.every((word) => spellsName(value, [word])));
  const mobile =
    firstOwn(mobiles) ?? mobiles.find(({ line }) => email?.isOthers && line === email.line);
  return { email: email?.value ?? null, mobile: mobile?.value ?? null };
}
