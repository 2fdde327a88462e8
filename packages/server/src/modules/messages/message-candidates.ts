// The one way to write to candidates: it takes resumes, and finds their addresses itself.
import type { Wording } from '@jazb/core/contract/message-patterns';
import { fillPattern, inLanguage, type MessageVariable, variablesIn } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { eq } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { Settings } from '../../platform/settings';
import type { Channel } from '../../providers/message-provider';
import {
  newStatusLink,
  type StatusLink,
  saveStatusLinks,
} from '../application-status/status-links';
import { companies } from '../company/tables';
import { jobs } from '../jobs/tables';
import { resumes } from '../resumes/tables';
import { hasChannel } from './channels';
import { type NewMessage, sendMessages } from './send-message';

export interface Letter
  extends Wording,
    Pick<NewMessage, 'senderId' | 'patternName' | 'sendAt' | 'rejectedAt' | 'calendar'> {
  /** Variables beyond the usual ones. Users' text belongs here, where it is never read as a pattern. */
  values?: Record<string, string>;
  /** The same, where they differ from one resume to the next. */
  valuesFor?: (resumeId: number, locale: Locale) => Record<string, string>;
  /** Takes the place of `text`, where the words are Jazb's own and so can be in the candidate's language. */
  textIn?: (locale: Locale) => string;
  /** Names what happened, so that nobody is written to twice. */
  occasion?: string;
}

export interface Draft {
  resume: { id: number; firstName: string; lastName: string };
  /** Empty when it is only a mail, and the candidate has no address. */
  messages: NewMessage[];
  statusLink: StatusLink | null;
}

/** Anyone can apply with anyone's number, so a "name" must not carry a link or a number to it. */
function safeName(name: string): string {
  return name.length > 40 || /[\p{N}/@:]|[a-z]\.[a-z]{2}/iu.test(name) ? '' : name;
}

export function channelsOf({ channel }: Wording, settings: Settings): Channel[] {
  const chosen: Channel[] = channel === 'both' ? ['sms', 'email'] : [channel];
  const available = chosen.filter((each) => hasChannel(settings, each));
  return available.length > 0 ? available : chosen;
}

/** Puts the letter into words for each resume, and saves nothing. */
export async function draftLetters(
  { db, settings }: CompanyScope,
  resumeIds: number[],
  letter: Letter,
): Promise<Draft[]> {
  const { senderId, patternName, sendAt, rejectedAt, calendar, occasion } = letter;
  const subject = letter.subject ?? '{companyName} | {jobTitle}';
  const channels = channelsOf(letter, settings);
  const hasStatusLink = variablesIn(subject + letter.text).includes('statusLink');
  const { id, firstName, lastName, mobile, email, locale } = resumes;
  const rows = await db
    .select({
      resume: { id, firstName, lastName, mobile, email, locale },
      names: { jobTitle: jobs.title },
      companyName: companies.name,
    })
    .from(resumes)
    .innerJoin(jobs, eq(jobs.id, resumes.jobId))
    .innerJoin(companies, eq(companies.id, resumes.companyId))
    .where(isAnyOf(id, resumeIds))
    .orderBy(id);

  return rows.map(({ resume, names, companyName }) => {
    const statusLink = hasStatusLink ? newStatusLink(settings, resume.id) : null;
    const usual: Record<MessageVariable, string> = {
      ...names,
      companyName,
      firstName: safeName(resume.firstName),
      lastName: safeName(resume.lastName),
      statusLink: statusLink ? inLanguage(statusLink.url, resume.locale) : '',
    };
    const values = { ...usual, ...letter.values, ...letter.valuesFor?.(resume.id, resume.locale) };
    const message = {
      ...{ resumeId: resume.id, senderId, patternName, sendAt, rejectedAt, calendar },
      subject: fillPattern(subject, values),
      text: fillPattern(letter.textIn?.(resume.locale) ?? letter.text, values).trim(),
    };
    const messages = channels.flatMap((channel) => {
      const recipient = channel === 'sms' ? resume.mobile : resume.email;
      const fallbackEmail = channels.includes('email') ? null : resume.email;
      const onceKey = occasion && `${occasion}:${resume.id}:${channel}`;
      return recipient ? { ...message, recipient, fallbackEmail, onceKey } : [];
    });
    return { resume, messages, statusLink };
  });
}

export async function sendDrafts(
  scope: CompanyScope,
  drafts: Draft[],
  refuseIn?: I18n,
): Promise<{ cost: number }> {
  const reachable = drafts.filter(({ messages }) => messages.length > 0);
  await saveStatusLinks(
    scope,
    reachable.flatMap(({ statusLink }) => statusLink ?? []),
  );
  const all = reachable.flatMap(({ messages }) => messages);
  return sendMessages(scope, 'candidate', all, refuseIn);
}

/** Permission is the caller's to check. Returns how many candidates had somewhere to be written to. */
export async function messageCandidates(
  scope: CompanyScope,
  resumeIds: number[],
  letter: Letter,
  refuseIn?: I18n,
): Promise<number> {
  const drafts = await draftLetters(scope, resumeIds, letter);
  await sendDrafts(scope, drafts, refuseIn);
  return drafts.filter(({ messages }) => messages.length > 0).length;
}
