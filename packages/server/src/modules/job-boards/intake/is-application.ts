// A board also sends invoices, newsletters and login codes. None of those is ours to keep.
import { mentions, phrases, withPersianLetters } from '../../../platform/reading/fields/words';
import type { AdClues } from './ad-clues';

const applying = phrases(`
  رزومه، متقاضی، کارجو، درخواست همکاری، درخواست استخدام، درخواست جدید
  resume, resumes, cv, application, applications, applicant, applicants, applied, candidate`);
const otherBusiness = phrases(`
  فاکتور، صورتحساب، رسید پرداخت، پرداخت، قرارداد، خبرنامه، تخفیف، وبینار، گزارش، تعرفه
  invoice, receipt, payment, contract, newsletter, discount, webinar, report`);

interface Findings {
  subject: string;
  fileNames: string[];
  clues: AdClues;
  /** A name and a mobile number were found. */
  hasPerson: boolean;
}

export function isApplication({ subject, fileNames, clues, hasPerson }: Findings): boolean {
  // An ad's own title may well speak of invoices or contracts.
  const topic = withPersianLetters(subject).replace(clues.title ?? '', '');
  const speaksOfApplying = mentions([topic, ...fileNames].join(' '), applying);
  if (mentions(topic, otherBusiness)) return speaksOfApplying && hasPerson;
  const namesAd = clues.addresses.length > 0 || clues.title !== null;
  const signs = [speaksOfApplying, namesAd, hasPerson].filter(Boolean).length;
  return signs >= (fileNames.length > 0 ? 1 : 2);
}
