import { toLatinDigits } from '@jazb/core';
import { jobCodeOf, limits } from '@jazb/core/domain';
import { withPersianLetters } from '../../../platform/reading/fields/words';
import { isOnBoard, readAdAddress } from '../ads/ad-address';
import type { ParsedMail } from './parse-mail';

/** What a mail says of the ad that it answers. */
export interface AdClues {
  /** One for each ad that it links to or gives the code of. */
  addresses: { code: string; url: string | null }[];
  /** Where the mail says in so many words that this is the ad's title. */
  title: string | null;
  /** The parts of the subject, any of which may be the title of an ad that is known. */
  subjectParts: string[];
}

const ad = '(?:آگهی(?: استخدام| شغلی)?|(?:موقعیت|فرصت|عنوان)[ \u200c]شغلی|موقعیت|job|position|ad)';
const labelledCode = new RegExp(
  `(?:(?:کد|شناسه|شماره) ${ad}|\\b${ad} (?:code|id|number))[ :#|]+([a-z\\d]{2,16})\\b`,
  'i',
);
const labelledTitle = new RegExp(`^(?:عنوان )?${ad}(?: title)? ?[:|][ |]*([^|<]+)`, 'i');
const quotedTitle = new RegExp(`(?:برای|${ad}|for)(?: the)?:? [«"“]([^»"”]+)[»"”]`, 'i');
const trailingTitle = new RegExp(
  `(?:(?:برای|به|در) ${ad}|(?:application|applicant|applied|candidate|resume|cv) (?:for|to)(?: the)?(?: ${ad}(?: of)?)?):? (.+?)(?: (?:دریافت|ارسال|ثبت|رزومه|درخواست) .*(?:شد|کرد|داد|است)| (?:از طرف|از سوی|توسط|from) .*| [|–—-] .*)?\\.?$`,
  'i',
);

/** A link that counts clicks often carries the real address in its query. */
function linksIn(line: string): string[] {
  const links = [...line.matchAll(/https?:\/\/[^\s<>"«»]*[^\s<>"«».,،)\]]/gi)]
    .map(([link]) => link)
    .filter((link) => URL.canParse(link));
  return links.flatMap((link) => [link, ...new URL(link).searchParams.values()]);
}

function titleIn(subject: string, lines: string[]): string | null {
  const title =
    lines
      .map((line) => labelledTitle.exec(line)?.[1])
      .find((text) => text && !/^https?:/.test(text)) ??
    quotedTitle.exec(subject)?.[1] ??
    trailingTitle.exec(subject)?.[1];
  const bare = title?.trim().replace(/^[«"“]|[»"”]$/g, '') ?? '';
  // `برای آگهی شما` names no ad.
  const isTitle = /\p{L}/u.test(bare) && !/^(شما|خود|your)( |$)/i.test(bare);
  return isTitle && bare.length <= limits.text ? bare : null;
}

export function findAdClues(mail: ParsedMail, domains: string[]): AdClues {
  const [subject = '', ...lines] = [mail.subject, ...mail.lines].map(withPersianLetters);
  const linked = lines
    .flatMap(linksIn)
    .filter((link) => /^https?:/i.test(link) && isOnBoard(link, domains))
    .flatMap((link) => readAdAddress(link) ?? []);
  const stated = [subject, ...lines]
    .map((line) => labelledCode.exec(toLatinDigits(line))?.[1])
    .flatMap((code) => (code ? { code, url: null } : []));
  const addresses = [...linked, ...stated].filter(
    ({ code }, index, all) =>
      all.findIndex((other) => jobCodeOf(other.code) === jobCodeOf(code)) === index,
  );
  return {
    addresses,
    title: titleIn(subject, lines),
    subjectParts: subject.split(/ [–—-] |[:|«»"“”[\]]/).filter((part) => part.trim()),
  };
}
