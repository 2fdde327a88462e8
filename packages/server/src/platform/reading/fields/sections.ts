import { type Line, textOf } from '../line';
import { keyOf, phrases } from './words';

const headings = {
  personal:
    phrases(`اطلاعات شخصی، اطلاعات فردی، مشخصات، مشخصات فردی، مشخصات شخصی، اطلاعات تماس، تماس، تماس با من، راه‌های ارتباطی، راه‌های تماس، راه ارتباطی، ارتباط با من، اطلاعات پایه، اطلاعات اولیه، اطلاعات هویتی، مشخصات متقاضی، پل‌های ارتباطی
    contact, contacts, contact me, contact information, contact info, contact details, personal information, personal info, personal details, personal data, details, get in touch`),
  education:
    phrases(`تحصیلات، سوابق تحصیلی، سابقه تحصیلی، مدارک تحصیلی، تحصیلات دانشگاهی، اطلاعات تحصیلی، پیشینه تحصیلی، سوابق علمی، تحصیلات آکادمیک، وضعیت تحصیلی
    education, educations, academic background, educational background, education and training, academic history, qualifications`),
  experience:
    phrases(`سوابق شغلی، سوابق کاری، سابقه کار، سابقه کاری، سابقه شغلی، سوابق کار، تجربه کاری، تجربه‌های کاری، تجربیات کاری، تجارب کاری، تجربه شغلی، تجربیات شغلی، تجارب شغلی، سوابق حرفه‌ای، تجربه حرفه‌ای، تجارب حرفه‌ای، سوابق اجرایی، تجربیات، تجربه‌ها، پیشینه شغلی، پیشینه کاری
    experience, experiences, work experience, work experiences, professional experience, employment, employment history, work history, career history`),
  skills:
    phrases(`مهارت‌ها، مهارت، مهارت‌های فنی، مهارت‌های تخصصی، مهارت‌های نرم‌افزاری، مهارت‌های کامپیوتری، مهارت‌های نرم، مهارت‌های فردی، مهارت‌های کلیدی، مهارت‌های حرفه‌ای، توانایی‌ها، توانمندی‌ها، تخصص‌ها، نرم‌افزارها، مهارت‌ها و توانایی‌ها، مهارت‌ها و توانمندی‌ها، مهارت‌های تکمیلی
    skills, technical skills, key skills, core skills, soft skills, computer skills, software skills, competencies, core competencies, technologies, expertise, skills and tools`),
  references:
    phrases(`معرف، معرف‌ها، معرفان، معرفین، مراجع، افراد معرف، اطلاعات معرف، مشخصات معرف، معرف‌های کاری، معرفان حرفه‌ای، توصیه‌کنندگان، همکاران سابق، تماس اضطراری، تماس ضروری، ضامن
    reference, references, referee, referees, professional references, recommendations, emergency contact`),
  other:
    phrases(`درباره من، درباره، خلاصه، خلاصه رزومه، خلاصه سوابق، معرفی، پروفایل، هدف، هدف شغلی، اهداف، زبان، زبان‌ها، زبان خارجی، زبان‌های خارجی، مهارت‌های زبانی، دوره‌ها، دوره‌های آموزشی، دوره‌ها و گواهینامه‌ها، گواهینامه‌ها، گواهی‌ها، مدارک، پروژه‌ها، نمونه کارها، افتخارات، جوایز، دستاوردها، مقالات، انتشارات، تحقیقات، سوابق پژوهشی، سوابق آموزشی، سوابق تدریس، علایق، علاقه‌مندی‌ها، سرگرمی‌ها، فعالیت‌های داوطلبانه، عضویت‌ها، ترجیحات شغلی، شبکه‌های اجتماعی، سایر، توضیحات
    about, about me, summary, professional summary, profile, objective, career objective, languages, language, courses, training, certificates, certifications, licenses, projects, selected projects, portfolio, honors, awards, honors and awards, achievements, publications, research, research interests, interests, hobbies, volunteering, activities, memberships, links`),
};

/** `top` is whatever no heading covers, which is where people put their name and contacts. */
export type Section = keyof typeof headings | 'top';

export interface SectionLine extends Line {
  text: string;
  section: Section;
}

export function isOwnSection({ section }: SectionLine): boolean {
  return section === 'top' || section === 'personal';
}

/** These name a field as often as a section, and then a value follows them. */
const alsoLabels = phrases(
  'تماس، معرف، تماس اضطراری، تماس ضروری، توضیحات، دستاوردها، زبان، مهارت، contact, reference, referee, emergency contact, technologies, achievements, languages, language',
);

export function sectionNamed(text: string): Section | undefined {
  const key =
    text.length < 50 ? keyOf(text.replace(/^\p{Nd}+|\(.*\)/gu, '').replace('&', 'and')) : '';
  return (Object.keys(headings) as (keyof typeof headings)[]).find((name) =>
    headings[name].has(key),
  );
}

/** The size of most of the text. */
export function bodySize(lines: Line[]): number {
  const cells = lines.flatMap((line) => line.cells).sort((a, b) => a.size - b.size);
  let rest = cells.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const { text, size } of cells) {
    rest -= text.length;
    if (rest <= 0) return size;
  }
  return 0;
}

/** Gives each line the section that it is in, and leaves out the headings. */
export function inSections(lines: Line[]): SectionLine[] {
  const body = bodySize(lines);
  let section: Section = 'top';
  let headingSize = 0;
  return lines.flatMap((line) => {
    const [first, ...others] = line.cells;
    if (!first) return [];
    if (line.startsBlock) section = 'top';
    const [label = '', ...afterColon] = first.text.split(':');
    const value = afterColon.join(':').trim();
    const rest = value ? [{ ...first, text: value }, ...others] : others;
    const named = sectionNamed(label);
    const isLabel = rest.length > 0 && alsoLabels.has(keyOf(label));
    if (named && !isLabel) {
      section = named;
      headingSize = first.size;
      const remainder = { ...line, cells: rest };
      return rest.length > 0 ? [{ ...remainder, text: textOf(remainder), section }] : [];
    }
    // A heading that we do not know still ends the section before it.
    const looksLikeHeading = headingSize > body * 1.15 && first.size > headingSize - 0.1;
    if (looksLikeHeading && rest.length === 0) section = 'other';
    return [{ ...line, text: textOf(line), section }];
  });
}
