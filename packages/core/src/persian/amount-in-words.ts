import type { Locale } from '../i18n/locale';

interface NumberWords {
  belowTwenty: string[];
  /** From twenty. */
  tens: string[];
  /** From one hundred. */
  hundreds: string[];
  scales: string[];
  afterTens: string;
  betweenParts: string;
}

const english = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen'
).split(' ');

const words: Record<Locale, NumberWords> = {
  fa: {
    belowTwenty: (
      'صفر یک دو سه چهار پنج شش هفت هشت نه ده یازده دوازده سیزده چهارده پانزده ' +
      'شانزده هفده هجده نوزده'
    ).split(' '),
    tens: 'بیست سی چهل پنجاه شصت هفتاد هشتاد نود'.split(' '),
    hundreds: 'یکصد دویست سیصد چهارصد پانصد ششصد هفتصد هشتصد نهصد'.split(' '),
    scales: ['', ' هزار', ' میلیون', ' میلیارد', ' تریلیون'],
    afterTens: ' و ',
    betweenParts: ' و ',
  },
  en: {
    belowTwenty: english,
    tens: 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' '),
    hundreds: english.slice(1, 10).map((digit) => `${digit} hundred`),
    scales: ['', ' thousand', ' million', ' billion', ' trillion'],
    afterTens: '-',
    betweenParts: ' ',
  },
};

function belowThousand(value: number, language: NumberWords): string {
  const { belowTwenty, tens, hundreds, afterTens, betweenParts } = language;
  const rest = value % 100;
  const ones = rest < 20 ? rest : rest % 10;
  const tail = [tens[Math.floor(rest / 10) - 2], ones > 0 && belowTwenty[ones]];
  return [hundreds[Math.floor(value / 100) - 1], tail.filter(Boolean).join(afterTens)]
    .filter(Boolean)
    .join(betweenParts);
}

/** A whole number of up to 15 digits, as an invoice spells it. */
export function amountInWords(amount: number, locale: Locale): string {
  const language = words[locale];
  const parts = language.scales.flatMap((scale, power) => {
    const group = Math.floor(amount / 1000 ** power) % 1000;
    return group > 0 ? belowThousand(group, language) + scale : [];
  });
  return parts.reverse().join(language.betweenParts) || (language.belowTwenty[0] as string);
}
