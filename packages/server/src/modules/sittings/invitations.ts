import { formatDate, toTehranTime } from '@jazb/core';
import { inLanguage, type PatternChannel } from '@jazb/core/domain';
import { defaultLocale, type Locale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { ActingScope } from '../../platform/http/caller';
import type { Task } from '../../platform/queue/task';
import { invalid } from '../../platform/refusal';
import { findEntry } from '../catalogues/entries';
import { letterOf } from '../message-patterns/find-letter';
import { messagePatterns } from '../message-patterns/tables';
import { draftLetters, type Letter, sendDrafts } from '../messages/message-candidates';
import { resumes } from '../resumes/tables';
import { type Test, titleOf } from '../tests/find-test';
import { addLinks, sittingUrl } from './sitting-links';
import { stateOf, testOf } from './sitting-state';
import { type Sitting, sittings } from './tables';

/** The standard text has `textIn`, and a company's pattern has not. */
export type InvitationWording = Pick<Letter, 'channel' | 'subject' | 'text' | 'textIn'>;

const [firstName, companyName, testTitle, testDeadline, testLink] = [
  '{firstName}',
  '{companyName}',
  '{testTitle}',
  '{testDeadline}',
  '{testLink}',
];

const standardTexts = {
  invitation: msg`Dear ${firstName}, ${companyName} invites you to take “${testTitle}” by the end of ${testDeadline}:`,
  reminder: msg`Dear ${firstName}, “${testTitle}” for ${companyName} is open until the end of ${testDeadline}:`,
};

export function standardWording(
  kind: keyof typeof standardTexts,
  channel: PatternChannel,
): InvitationWording {
  const textIn = (locale: Locale): string =>
    `${translators[locale]._(standardTexts[kind])}\n${testLink}`;
  return { channel, subject: `${companyName} | ${testTitle}`, text: textIn(defaultLocale), textIn };
}

/** Null when the test is only to be attached. */
export async function invitationWording(
  scope: CompanyScope,
  { patternId, channel }: { patternId: number | null; channel: PatternChannel | null },
): Promise<InvitationWording | null> {
  if (!patternId) return channel && standardWording('invitation', channel);
  const pattern = await findEntry(scope, messagePatterns, patternId);
  if (pattern.type === 'test') return letterOf(pattern);
  throw invalid({ patternId: msg`Choose a test invitation pattern, or use the standard text` });
}

export function invitationLetter(
  wording: InvitationWording,
  test: Test,
  deadline: Date,
  linkOf: (resumeId: number) => string,
): Letter {
  // A deadline is the midnight that ends its last day.
  const lastDay = toTehranTime(new Date(deadline.getTime() - 1)).date;
  return {
    ...wording,
    valuesFor(resumeId, locale) {
      const textLocale = wording.textIn ? locale : defaultLocale;
      return {
        testTitle: titleOf(test, translators[textLocale]),
        testDeadline: formatDate(lastDay, textLocale),
        testLink: inLanguage(linkOf(resumeId), locale),
      };
    },
  };
}

/** Sends each its own new link. They share a test and a deadline. Returns how many could be reached. */
export async function invite(
  scope: ActingScope,
  test: Test,
  given: Sitting[],
  wording: InvitationWording,
  refuseIn?: I18n,
): Promise<number> {
  const [first] = given;
  if (!first) return 0;
  const tokens = await addLinks(scope, given);
  const urls = new Map(
    given.map((each, at) => [
      each.resumeId ?? 0,
      sittingUrl(scope.settings, each, tokens[at] ?? ''),
    ]),
  );
  const letter = invitationLetter(
    wording,
    test,
    first.deadline,
    (resumeId) => urls.get(resumeId) ?? '',
  );
  const drafts = await draftLetters(scope, [...urls.keys()], {
    ...letter,
    senderId: scope.member?.id,
  });
  await sendDrafts(scope, drafts, refuseIn);

  const reached = new Set(drafts.flatMap(({ resume, messages }) => (messages[0] ? resume.id : [])));
  const sentIds = given.filter(({ resumeId }) => reached.has(resumeId ?? 0)).map(({ id }) => id);
  await scope.db
    .update(sittings)
    .set({ sentAt: now, channel: wording.channel })
    .where(isAnyOf(sittings.id, sentIds));
  return sentIds.length;
}

const hourMs = 3_600_000;

/** At ten in the morning of the last day, unless the invitation is then less than a day old. */
export async function remindOnLastDay(
  scope: CompanyScope,
  ids: number[],
  deadline: Date,
): Promise<void> {
  const at = new Date(deadline.getTime() - 14 * hourMs);
  if (ids.length === 0 || at.getTime() - Date.now() < 24 * hourMs) return;
  await scope.enqueue(
    remindLatecomers,
    { companyId: scope.companyId, ids, deadline: deadline.toISOString() },
    at,
  );
}

export const remindLatecomers: Task<{ companyId: number; ids: number[]; deadline: string }> = {
  name: 'remind-of-test',
  lane: 'events',
  run: ({ database }, { companyId, ids, deadline }) =>
    database.asCompany(companyId, async (scope) => {
      const rows = await scope.db
        .select({ sitting: sittings })
        .from(sittings)
        .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
        .where(
          and(
            isAnyOf(sittings.id, ids),
            eq(sittings.deadline, new Date(deadline)),
            isNull(resumes.archivedAt),
          ),
        )
        .for('update', { of: sittings });
      // A link sent in the last day is reminder enough, which also makes this safe to run twice.
      const late = rows
        .map(({ sitting }) => sitting)
        .filter(
          (each) =>
            stateOf(each) === 'waiting' &&
            each.sentAt &&
            Date.now() - each.sentAt.getTime() > 23 * hourMs,
        );
      const [first] = late;
      if (first?.channel)
        await invite(
          scope,
          await testOf(scope, first),
          late,
          standardWording('reminder', first.channel),
        );
    }),
};
