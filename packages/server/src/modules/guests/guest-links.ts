import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/guests';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { msg, plural } from '@lingui/core/macro';
import { desc, eq } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Member, MemberScope } from '../../platform/http/caller';
import { asMember, type Presentable, type RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { digest, newToken } from '../../platform/secrets';
import { audit } from '../audit-log/audit';
import { findEntry, listEntries } from '../catalogues/entries';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { fullName } from '../members/full-name';
import { memberNames } from '../members/member-names';
import { channelOf, hasChannel } from '../messages/channels';
import { sendMessages } from '../messages/send-message';
import { findResume } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { scoringCards } from '../scoring-cards/tables';
import { type GuestLinkRecord, guestLinks } from './tables';

type Input = ParsedInputOf<typeof api.createGuestLink>;

const linksOfOneMember = { name: 'guest-link', attempts: 60, perMinutes: 60 };

export function stateOf({ revokedAt, expiresAt }: GuestLinkRecord): api.GuestLink['state'] {
  if (revokedAt) return 'revoked';
  return expiresAt > new Date() ? 'active' : 'expired';
}

async function sendLink(
  scope: MemberScope,
  { id, username, duration }: Input,
  url: string,
): Promise<void> {
  const i18n = translators[defaultLocale];
  const { name: company } = await one(scope.db.select().from(companies));
  const sender = scope.member.name;
  const message = {
    recipient: username,
    resumeId: id,
    senderId: scope.member.id,
    subject: i18n._(msg`${company} asks for your opinion on a resume`),
    text: i18n._(
      msg`${sender} of ${company} asks for your expert opinion on a resume. This link works for ${plural(duration, { one: '# day', other: '# days' })}:`,
    ),
    secret: url,
  };
  await sendMessages(scope, 'guest', [message], scope.i18n);
}

export async function issueGuestLink(
  scope: MemberScope,
  { id: resumeId, username, duration, name, sharesFile, cardId }: Input,
): Promise<{ id: number; url: string }> {
  const { resume } = await findResume(scope, resumeId, 'canShare');
  const card = cardId
    ? await findEntry(scope, scoringCards, cardId)
    : (await listEntries(scope, scoringCards))[0];
  const token = newToken();
  const { id } = await one(
    scope.db
      .insert(guestLinks)
      .values({
        resumeId,
        username,
        name,
        senderId: scope.member.id,
        tokenHash: digest(token),
        sharesFile: sharesFile ?? false,
        cardId: card?.id,
        expiresAt: secondsFromNow(duration * 86_400),
      })
      .returning({ id: guestLinks.id }),
  );
  await recordHistory(scope, [resumeId], 'guestInvited', { names: [name ?? username] });
  await audit(scope, 'guestInvited', { name: fullName(resume), to: username, resumeId });
  return { id, url: `${scope.settings.publicUrl}/guest/${token}` };
}

export async function createGuestLink(
  context: RequestContext<Member>,
  input: Input,
): Promise<OutputOf<typeof api.createGuestLink>> {
  await countAttempt(context.database, linksOfOneMember, String(context.caller.id));
  const isSent = hasChannel(context.settings, channelOf(input.username));
  return asMember(context, async (scope) => {
    const link = await issueGuestLink(scope, input);
    if (isSent) await sendLink(scope, input, link.url);
    return { ...link, isSent };
  });
}

export async function listGuestLinks(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.GuestLink>[] }> {
  await findResume(scope, id, 'canShare');
  const nameOf = await memberNames(scope);
  const links = await scope.db
    .select()
    .from(guestLinks)
    .where(eq(guestLinks.resumeId, id))
    .orderBy(desc(guestLinks.id));
  return {
    data: links.map((link) => ({
      ...link,
      state: stateOf(link),
      senderName: nameOf(link.senderId).name,
    })),
  };
}

export async function revokeGuestLink(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const link = await findOwned(scope, guestLinks, id, { lock: true });
  const { resume } = await findResume(scope, link.resumeId, 'canShare');
  if (stateOf(link) !== 'active') return;
  await scope.db.update(guestLinks).set({ revokedAt: now }).where(eq(guestLinks.id, id));
  await recordHistory(scope, [link.resumeId], 'guestRevoked', {
    names: [link.name ?? link.username],
  });
  await audit(scope, 'guestRevoked', {
    name: fullName(resume),
    to: link.username,
    resumeId: resume.id,
  });
}
