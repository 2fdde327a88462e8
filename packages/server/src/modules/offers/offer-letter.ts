import { formatDate, formatRials, tehranToday } from '@jazb/core';
import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/offers';
import { femaleGenderId, type OfferVariable, offerVariables } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { imageUrl } from '../images/images';
import { fullName } from '../members/full-name';
import { findResume } from '../resumes/find-resume';
import { offers } from './tables';

// The letter is Persian whatever language its writer works in, so it is not translated.
const defaultText = `{salutation} {name}

با سلام و احترام

خرسندیم که پس از بررسی سوابق شما و گفت‌وگوهای انجام‌شده، همکاری با {company} را در جایگاه «{jobTitle}» به شما پیشنهاد کنیم.

حقوق ماهانه شما {salary} و تاریخ آغاز همکاری {startDate} خواهد بود. بیمه و دیگر مزایا بر پایه قانون کار و قراردادی است که در آغاز همکاری امضا می‌شود.

{terms}

خواهشمندیم پذیرش این پیشنهاد را با امضای همین نامه اعلام فرمایید. چشم‌به‌راه همکاری با شما هستیم.`;

const variablePattern = /\{([^{}\s]*)\}/g;

function salutationOf(genderId: number | null): string {
  if (genderId === null) return 'متقاضی گرامی،';
  return genderId === femaleGenderId ? 'سرکار خانم' : 'جناب آقای';
}

export async function getOfferTemplate({
  db,
}: MemberScope): Promise<OutputOf<typeof api.getOfferTemplate>> {
  const { offerLetter } = await one(db.select().from(companies));
  return { text: offerLetter ?? defaultText, defaultText };
}

export async function updateOfferTemplate(
  { db }: MemberScope,
  { text }: { text: string },
): Promise<void> {
  for (const [variable, key] of text.matchAll(variablePattern)) {
    if (offerVariables.some(({ id }) => id === key)) continue;
    throw invalid({ text: msg`There is no variable called ${variable}` });
  }
  await db.update(companies).set({ offerLetter: text });
}

export async function getOfferLetter(
  scope: MemberScope,
  { id }: { id: number },
): Promise<OutputOf<typeof api.getOfferLetter>> {
  const offer = await findOwned(scope, offers, id);
  const { resume, job } = await findResume(scope, offer.resumeId, 'canOffer');
  const company = await one(scope.db.select().from(companies));
  const values: Record<OfferVariable, string> = {
    name: fullName(resume),
    salutation: salutationOf(resume.genderId),
    jobTitle: job.title,
    company: company.name,
    salary: formatRials(offer.salary, 'fa'),
    startDate: formatDate(offer.startDate, 'fa'),
    terms: offer.terms ?? '',
  };
  return {
    company: { ...company, logo: imageUrl(company.logoKey) },
    candidateName: values.name,
    date: tehranToday(),
    text: (company.offerLetter ?? defaultText)
      .replace(variablePattern, (_, key: OfferVariable) => values[key])
      .replace(/\n{3,}/g, '\n\n'),
  };
}
