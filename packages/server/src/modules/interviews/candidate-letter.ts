import { type InterviewPatternType, inLanguage, type PatternChannel } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { findOwned } from '../company/owned-records';
import { soleLetter } from '../message-patterns/find-letter';
import type { Letter } from '../messages/message-candidates';
import { resumes } from '../resumes/tables';
import { timeInWords } from './times';

/** All that a candidate may read of an interview: no interviewer, and not their note. */
export interface Particulars {
  resumeId: number;
  startsAt?: Date | null;
  place?: string | null;
  meetingUrl?: string | null;
  reason?: string | null;
  /** Where the candidate picks the time, or changes it. */
  schedulingUrl?: string;
}

const [company, title, when] = ['{companyName}', '{jobTitle}', '{interviewTime}'];

const usualOpenings: Record<InterviewPatternType, MessageDescriptor> = {
  interviewSet: msg`Hello. Your interview with ${company} for “${title}” is on ${when}.`,
  interviewChanged: msg`Hello. Your interview with ${company} has changed. It is now on ${when}.`,
  interviewCancelled: msg`Hello. Your interview with ${company} on ${when} has been cancelled.`,
  interviewReminder: msg`A reminder: your interview with ${company} is on ${when}.`,
  interviewLink: msg`Hello. ${company} invites you to an interview for “${title}”. Pick a time here:`,
};

function usualSubject(type: InterviewPatternType, i18n: I18n): string {
  const name = company;
  return i18n._(
    type === 'interviewLink'
      ? msg`Pick a time for your interview`
      : msg`Interview with ${name} for “${title}”`,
  );
}

function linesOf(
  type: InterviewPatternType,
  { place, meetingUrl, reason, schedulingUrl }: Particulars,
  i18n: I18n,
): (string | null | undefined)[] {
  if (type === 'interviewLink') return [schedulingUrl];
  if (type === 'interviewCancelled') return [reason];
  return [
    type === 'interviewChanged' ? reason : null,
    place && i18n._(msg`Place: ${place}`),
    meetingUrl && `${i18n._(msg`Online meeting:`)}\n${meetingUrl}`,
    schedulingUrl && `${i18n._(msg`To change or cancel it:`)}\n${schedulingUrl}`,
  ];
}

/** The company's pattern or the usual opening, and under it the reason, place and links. */
export async function candidateLetter(
  scope: CompanyScope,
  type: InterviewPatternType,
  channel: PatternChannel,
  particulars: Particulars,
): Promise<Letter> {
  const own = await soleLetter(scope, type);
  const { locale } = await findOwned(scope, resumes, particulars.resumeId);
  // A company's pattern has one language, and what goes under it keeps to that.
  const i18n = translators[own ? defaultLocale : locale];
  const { startsAt } = particulars;
  const schedulingUrl = particulars.schedulingUrl && inLanguage(particulars.schedulingUrl, locale);
  return {
    channel,
    patternName: own?.patternName,
    subject: own?.subject ?? usualSubject(type, i18n),
    text: `${own?.text ?? i18n._(usualOpenings[type])}\n{particulars}`,
    values: {
      interviewTime: startsAt ? timeInWords(startsAt, i18n) : '',
      particulars: linesOf(type, { ...particulars, schedulingUrl }, i18n)
        .filter(Boolean)
        .join('\n'),
    },
  };
}
