import type { RecordRow } from '@jazb/core/application';
import { type Period, takePeriod } from './period';
import { cities, schoolWords } from './vocabulary';
import { keyOf, mentions, partsOf, trimmed, wordCount } from './words';

const degreeNamed = (names: string): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${names.replaceAll(' ', '[ \u200c]?')})(?!\p{L})\.?`, 'iu');

/** By the ids of `degrees`. A longer name comes before the one that it contains. */
const degreePatterns: [number, RegExp][] = [
  [
    6,
    degreeNamed(String.raw`دکتر[یا]ی?(?: تخصصی| حرفه ای)?|ph\.?d|doctorate|doctor of philosophy`),
  ],
  [
    5,
    degreeNamed(
      String.raw`کارشناسی ارشد|فوق لیسانس|master(?:['’]?s)?(?: degree| of (?:science|arts))?|m\.?sc?|m\.?a|m\.?eng`,
    ),
  ],
  [3, degreeNamed(`کاردانی|فوق دیپلم|associate(?:['’]?s)?(?: degree)?`)],
  [
    4,
    degreeNamed(
      String.raw`کارشناسی(?: ناپیوسته| پیوسته)?|لیسانس|bachelor(?:['’]?s)?(?: degree| of (?:science|arts))?|b\.?sc?|b\.?a|b\.?eng`,
    ),
  ],
  [2, degreeNamed('دیپلم|(?:high school )?diploma')],
];
const schoolStart = / (?:از |در )?(?=دانشگاه|دانشکده|م[وؤ]سسه|هنرستان|دبیرستان)| (?:at|from) /;
const fillers = /^(?:(?:دانشجوی|فارغ[ \u200c]التحصیل|مدرک|مقطع|رشته|تحصیلی|در|in|of)(?:[ :]+|$))+/i;
const remark = /معدل|پایان[ \u200c]?نامه|گرایش ?:|gpa|thesis|\p{Nd}/iu;

interface Study {
  degreeId?: number;
  field?: string;
  institute?: string;
  period?: Period;
}

function factsOf(part: string): Study {
  const [degreeId, pattern] = degreePatterns.find(([, each]) => each.test(part)) ?? [];
  if (!pattern && mentions(part, schoolWords)) return { institute: part.replace(/^[^:]*: ?/, '') };
  const field = trimmed(
    trimmed(part.replace(pattern ?? '', '').replace(/\( ?\)/, '')).replace(fillers, ''),
  );
  const isField =
    field && wordCount(field) <= 8 && !remark.test(field) && !cities.has(keyOf(field));
  return { ...(degreeId && { degreeId }), ...(isField && { field }) };
}

export function findEducation(lines: string[]): RecordRow[] {
  const studies: Study[] = [];
  for (const line of lines) {
    const { period, rest } = takePeriod(line);
    const parts = partsOf(rest).flatMap((part) =>
      part.includes(':') ? part : part.split(schoolStart),
    );
    const found = parts.map(factsOf);
    // Earlier parts win: what follows a field is its branch, or a city.
    const facts: Study = Object.assign(period ? { period } : {}, ...found.toReversed());
    facts.field = found.find(({ degreeId, field }) => degreeId && field)?.field ?? facts.field;
    const study = studies.at(-1);
    const repeats = (['degreeId', 'institute', 'period'] as const).some(
      (key) => facts[key] && study?.[key],
    );
    if (!study || repeats) studies.push(facts);
    else
      Object.assign(study, facts, {
        field: facts.degreeId ? (facts.field ?? study.field) : (study.field ?? facts.field),
      });
  }
  return studies.flatMap(({ degreeId, field, institute = null, period }) => {
    const endYear = period?.isOngoing ? null : (period?.years.at(-1) ?? null);
    return degreeId && field ? [{ field, degreeId, institute, endYear }] : [];
  });
}
