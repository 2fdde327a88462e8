import { fold } from '@jazb/core';
import { jobWords } from './vocabulary';
import { mentions, phrases } from './words';

/** A heading names the first of these that it has a word of: سوابق تحصیلی is education. */
const keywords = {
  references:
    phrases(`معرف، معرفان، معرفین، مراجع، استعلام، توصیه‌کنندگان، اضطراری، ضروری، ضامن، همکاران
    reference, references, referee, referees, recommendations, emergency`),
  education: phrases(`تحصیلات، تحصیلی، تحصیل، دانشگاهی، آکادمیک
    education, educations, educational, academic, qualifications`),
  other:
    phrases(`درباره، خلاصه، معرفی، پروفایل، هدف، اهداف، زبان، زبانی، دوره، آموزشی، گواهینامه، گواهی، مدارک، پروژه، نمونه، افتخارات، جوایز، دستاورد، مقالات، تحقیقات، پژوهشی، علمی، تدریس، علایق، علاقه‌مندی، سرگرمی، داوطلبانه، عضویت، ترجیحات، اجتماعی، توضیحات
    about, summary, profile, objective, languages, language, courses, training, certificates, certifications, licenses, projects, portfolio, honors, awards, achievements, publications, research, teaching, interests, hobbies, volunteering, volunteer, activities, memberships, links`),
  skills: phrases(`مهارت، توانایی، توانمندی، تخصص، نرم‌افزارها، ابزارها، شایستگی
    skills, competencies, technologies, expertise, abilities, tools`),
  experience: phrases(`سوابق، سابقه، تجربه، تجربیات، تجارب، پیشینه، اشتغال، مسیر، کارنامه
    experience, experiences, employment, history`),
  personal: phrases(`مشخصات، اطلاعات، تماس، ارتباط، ارتباطی
    contact, contacts, personal, details, touch`),
};

/** The other words that a heading may have. */
const qualifiers = phrases(`
  و، با، من، ها، های، ی، کار، کاری، شغلی، حرفه‌ای، اجرایی، فعالیت، مرتبط، قبلی، سابق، فردی، شخصی، عمومی، پایه، اولیه، هویتی، متقاضی، راه، پل، فنی، تخصصی، نرم، سخت، افزاری، کامپیوتری، رایانه، کلیدی، اصلی، تکمیلی، دانش، خارجی، افراد، قابل، کوتاه، رزومه، وضعیت، مشاغل، شغل، مدارج، کاربردی، سایر، دیگر، شبکه، آشنایی
  and, me, my, get, in, work, working, job, jobs, career, professional, relevant, previous, technical, key, core, top, soft, hard, computer, software, information, info, data, background, selected, other, additional`);
const workAlone = phrases('مشاغل، شغل‌ها، work, career, jobs');
const longestHeading = 50;

export type Heading = keyof typeof keywords;

const headingWords = [qualifiers, ...Object.values(keywords)].flatMap((words) => [...words]);
// People put spaces and half-spaces where they like, so words are matched with none.
const wordPattern = new RegExp(headingWords.sort((a, b) => b.length - a.length).join('|'), 'gy');

function sectionOf(words: string[]): Heading | undefined {
  return (Object.keys(keywords) as Heading[]).find((name) =>
    words.some((word) => keywords[name].has(word)),
  );
}

/** A line that is set like a heading may also have words that we do not know. */
export function headingOf(text: string, isSetApart = false): Heading | undefined {
  if (text.length > longestHeading) return undefined;
  const folded = fold(text.replace(/^\p{Nd}+|\(.*\)/gu, ''));
  const key = folded.replaceAll(' ', '');
  const words: string[] = key.match(wordPattern) ?? [];
  if (words.join('') === key)
    return sectionOf(words) ?? (workAlone.has(key) ? 'experience' : undefined);
  const loose = folded.split(' ');
  const section =
    isSetApart && loose.length <= 5 && !mentions(text, jobWords) ? sectionOf(loose) : undefined;
  // اطلاعات and ارتباط are in the names of too many fields and firms.
  return section === 'personal' ? undefined : section;
}
