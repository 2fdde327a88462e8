import { fold } from '@jazb/core';
import type { CustomField } from '@jazb/core/application';
import { parseEmail } from '@jazb/core/validation';
import type { SheetField } from './fields';
import { looksLikeMobile } from './identifiers';
import { keyOf, vocabulary } from './vocabulary';

// Whole headings only: «نام پدر» is not a name, nor «شهر محل تولد» where someone lives.
const headings: Record<SheetField, string> = {
  firstName: 'نام|اسم|نام کوچک|name|first name|first|given name|forename|fname',
  lastName:
    'نام خانوادگی|فامیل|فامیلی|نام فامیل|شهرت|last name|last|surname|family name|family|lname',
  fullName:
    'نام و نام خانوادگی|نام نام خانوادگی|نام کامل|نام و فامیل|متقاضی|کارجو|داوطلب|full name|name and surname|candidate|applicant',
  mobile: 'موبایل|همراه|تلفن همراه|تماس همراه|mobile|mobile phone|cell|cell phone',
  email: 'ایمیل|پست الکترونیک|پست الکترونیکی|رایانامه|email|mail',
  phoneNumber:
    'تلفن|تلفن ثابت|ثابت|تلفن منزل|تماس|تلفن تماس|phone|telephone|tel|landline|home phone|contact',
  nationalIdCode: 'کد ملی|ملی|national code|national id|national id code|melli code|code melli',
  gender: 'جنسیت|جنس|gender|sex',
  birthDate: 'تاریخ تولد|تولد|ت تولد|متولد|birth date|date of birth|birthday|dob|born',
  maritalStatus: 'تأهل|marital',
  militaryStatus: 'نظام وظیفه|سربازی|خدمت|خدمت سربازی|خدمت نظام وظیفه|military|military service',
  city: 'شهر|شهرستان|شهر محل سکونت|شهر سکونت|محل سکونت|city|town|location|city of residence',
  degree:
    'مقطع|مقطع تحصیلی|مدرک|مدرک تحصیلی|تحصیلات|میزان تحصیلات|سطح تحصیلات|degree|education|education level|highest degree',
  fieldOfStudy: 'رشته|رشته تحصیلی|field of study|major',
  jobTitle: 'عنوان شغلی|عنوان شغل|سمت|شغل|job title|position|role',
  company:
    'شرکت|نام شرکت|محل کار|سازمان|کارفرما|company|company name|employer|organization|organisation',
  skills: 'مهارت|مهارت‌ها|تخصص|تخصص‌ها|توانمندی‌ها|skills|skill',
  expectedSalary:
    'حقوق|حقوق درخواستی|حقوق مورد انتظار|حقوق پیشنهادی|دستمزد درخواستی|salary|expected salary|desired salary|salary expectation',
  coverLetter: 'معرفی کوتاه|درباره من|cover letter|about|summary',
  note: 'یادداشت|یادداشت‌ها|توضیحات|توضیح|ملاحظات|note|notes|comment|comments|remarks',
};

const padding =
  /(?<!\S)(شماره|ادرس|نشانی|وضعیت|اخرین|متقاضی|کارجو|داوطلب|شمسی|میلادی|به|میلیون|تومان|ریال|number|no|address|status|latest|current|candidate|applicant|in|million|tomans?|rials?)(?!\S)/g;

const lookUp = vocabulary(Object.entries(headings) as [SheetField, string][]);

export function fieldOfHeading(heading: string): SheetField | null {
  const text = heading.normalize('NFKC').slice(0, 200);
  const bare = fold(text.replace(/\(.*\)|\[.*\]/s, '')).replace(padding, '');
  // «حقوق فعلی» is not what they ask for, though «شغل فعلی» is their latest job.
  if (/current salary/i.test(text)) return null;
  const field = lookUp(text) ?? lookUp(bare);
  const ofNow = lookUp(bare.replace(/ فعلی\s*$/, ''));
  return field ?? (ofNow === 'expectedSalary' ? null : ofNow);
}

export interface Column {
  heading: string;
  samples: string[];
}

function isMostly({ samples }: Column, parse: (text: string) => unknown): boolean {
  return samples.filter(parse).length > samples.length / 2;
}

/** A field for each column, or null. No field is given twice. */
export function guessFields(columns: Column[], questions: CustomField[]): (string | null)[] {
  const fields: (string | null)[] = [];
  for (const { heading } of columns) {
    const question = questions.find(({ label }) => heading && keyOf(label) === keyOf(heading));
    const candidates = [fieldOfHeading(heading), question?.key];
    fields.push(candidates.find((field) => field && !fields.includes(field)) ?? null);
  }

  function supply(field: SheetField, fits: (column: Column, now: string | null) => boolean): void {
    const index = columns.findIndex((column, at) => fits(column, fields[at] ?? null));
    if (index >= 0 && !fields.includes(field)) fields[index] = field;
  }
  supply('mobile', (column, now) => now === 'phoneNumber' && column.samples.some(looksLikeMobile));
  supply('mobile', (column, now) => now === null && isMostly(column, looksLikeMobile));
  supply('email', (column, now) => now === null && isMostly(column, parseEmail));
  if (!fields.includes('lastName')) supply('fullName', (_, now) => now === 'firstName');
  return fields;
}
