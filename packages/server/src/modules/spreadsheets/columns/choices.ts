// The everyday words for each option, besides its own name in both languages.
import {
  degrees,
  genders,
  labelText,
  maritalStatuses,
  militaryStatuses,
  type Option,
} from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { type Checked, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { vocabulary } from './vocabulary';

export function choiceReader<Id extends string | number>(
  options: readonly Option<Id>[],
  otherWords: Partial<Record<Id, string>> = {},
): (cell: string) => Checked<Id> {
  const lookUp = vocabulary(
    options.flatMap(({ id, text }) =>
      [labelText(text, translators.fa), labelText(text, translators.en), otherWords[id]].flatMap(
        (phrases) => (phrases ? [[id, phrases] as const] : []),
      ),
    ),
  );
  const unknown = new Problem((i18n) => {
    const names = options.map(({ text }) => labelText(text, i18n));
    const choices = new Intl.ListFormat(i18n.locale, { type: 'disjunction' }).format(names);
    return i18n._(msg`Write one of these: ${choices}`);
  });
  return (cell) => options.find(({ text }) => text === cell)?.id ?? lookUp(cell) ?? unknown;
}

type Reader = (cell: string) => Checked<number>;

export const readGender: Reader = choiceReader(genders, {
  1: 'خانم|مؤنث|دختر|f|woman',
  2: 'آقا|مذکر|پسر|m|man',
});

export const readMaritalStatus: Reader = choiceReader(maritalStatuses, { 1: 'unmarried' });

// A bare «معاف» is how a permanent exemption is written; a student's always says so.
export const readMilitaryStatus: Reader = choiceReader(militaryStatuses, {
  1: 'کارت پایان خدمت|دارای کارت پایان خدمت|انجام شده|اتمام خدمت|خدمت کرده|completed|done|served',
  2: 'معاف|معافیت|معاف دائم|معافیت دائمی|معاف از خدمت|کارت معافیت|معافیت پزشکی|معاف پزشکی|معافیت کفالت|معاف کفالت|exempt|exempted',
  3: 'معاف تحصیلی|student exemption|educational exemption',
  4: 'سرباز|در حال انجام|حین خدمت',
  5: 'انجام نشده|خدمت نکرده|آماده به خدمت|not served',
});

export const readDegree: Reader = choiceReader(degrees, {
  1: 'سیکل|ابتدایی|راهنمایی',
  2: 'پیش‌دانشگاهی|high school|high school diploma',
  3: "فوق دیپلم|کاردان|associate's|associate degree",
  4: "لیسانس|کارشناس|bachelor|bachelor's degree|bsc|bs|ba|beng",
  5: "فوق لیسانس|ارشد|کارشناس ارشد|master|master's degree|msc|ms|ma|mba|meng",
  6: 'دکترا|دکترای تخصصی|دکتری تخصصی|دکترای حرفه‌ای|phd|doctoral',
});
