import { couldBeName, nameWords, type PersonName, splitName } from './person-name';
import type { SectionLine } from './sections';
import { keyOf, phrases, trimmed } from './words';

const labels = {
  whole: phrases(
    'نام و نام خانوادگی، نام و نام‌خانوادگی متقاضی، نام نام خانوادگی، نام کامل، نام و فامیل، نام و شهرت، نام متقاضی، full name, name and surname, name surname, applicant name, candidate name',
  ),
  given: phrases('نام، اسم، نام کوچک، name, first name, given name, forename'),
  family: phrases('نام خانوادگی، فامیل، فامیلی، شهرت، last name, surname, family name'),
  other:
    phrases(`نام پدر، فرزند، تاریخ تولد، سال تولد، متولد، محل تولد، تولد، سن، کد ملی، شماره ملی، شماره شناسنامه، جنسیت، وضعیت تاهل، تاهل، وضعیت نظام وظیفه، وضعیت سربازی، وضعیت خدمت، تلفن، تلفن همراه، تلفن تماس، تلفن ثابت، همراه، موبایل، شماره تماس، شماره همراه، شماره موبایل، ایمیل، پست الکترونیک، پست الکترونیکی، رایانامه، آدرس، نشانی، محل سکونت، شهر، سمت، عنوان شغلی، ملیت
    fathers name, born, place of birth, national id, date of birth, birth date, age, gender, marital status, phone, mobile, tel, email, address, nationality, city`),
};
const longestLine = 250;
const itemNumber = /^ *\p{Nd}{1,2} ?[.)–-] */u;

type Label = keyof typeof labels;

function labelNamed(text: string): Label | undefined {
  const key = keyOf(text);
  return (Object.keys(labels) as Label[]).find((label) => labels[label].has(key));
}

/** `نام: علی نام خانوادگی: رضایی` as its labels and values in turn. */
function tokensOf({ text }: SectionLine): string[] {
  return text
    .slice(0, longestLine)
    .split(/[\t|،,…]|[._]{3,}| [–—-] /)
    .map((cell) => cell.replace(itemNumber, ''))
    .flatMap((cell) =>
      cell.split(':').flatMap((part, index, parts) => {
        const words = part.trim().split(' ');
        const endsInLabel = index > 0 && index < parts.length - 1;
        // With no colon, only a label of several words is told safely from what follows it.
        const cut = words.findIndex((_, at) =>
          endsInLabel
            ? labelNamed(words.slice(at).join(' '))
            : at > 2 && labelNamed(words.slice(0, at).join(' ')) === 'whole',
        );
        if (labelNamed(part)) return [part];
        // Whatever stands before a colon is a label, known to us or not.
        const at = cut < 0 && endsInLabel ? words.length - 1 : cut;
        return at > 0 ? [words.slice(0, at).join(' '), words.slice(at).join(' ')] : [part];
      }),
    )
    .map(trimmed)
    .filter(Boolean);
}

/** The value beside the label, or under it when the line holds only labels. */
function wordsLabelled(rows: string[][], wanted: Label): string[] {
  for (const [index, tokens] of rows.entries()) {
    const at = tokens.findIndex((token) => labelNamed(token) === wanted);
    if (at < 0) continue;
    const value = tokens.every(labelNamed) ? rows[index + 1]?.[at] : tokens[at + 1];
    const words = value && !labelNamed(value) ? nameWords(value) : [];
    if (words.length === 1 || couldBeName(words) || couldBeName(words.slice(0, -1))) return words;
  }
  return [];
}

export function labelledName(lines: SectionLine[]): PersonName | null {
  const rows = lines.map(tokensOf);
  const [whole, given, family] = [
    wordsLabelled(rows, 'whole'),
    wordsLabelled(rows, 'given'),
    wordsLabelled(rows, 'family'),
  ];
  if (given.length > 0 && family.length > 0) {
    return { firstName: given.join(' '), lastName: family.join(' ') };
  }
  return splitName(whole) ?? splitName(given);
}
