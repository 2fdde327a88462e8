import type { ParsedInputOf } from '@jazb/core/contract';
import * as api from '@jazb/core/contract/guests';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { FileReply, Presentable, RequestContext } from '../../platform/http/route';
import { conflict, found } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import { linkExpired, linkSeconds } from '../auth/session-links';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { files } from '../files/tables';
import { imageUrl } from '../images/images';
import { markBoardChanged } from '../jobs/board-version';
import { jobs } from '../jobs/tables';
import { cityOf } from '../lookups/places';
import { memberNames } from '../members/member-names';
import { notes } from '../notes/tables';
import { tellGuestAnswered } from '../notifications/review-notices';
import { recordHistory } from '../resumes/history';
import { scores } from '../scores/tables';
import { writeScore } from '../scores/write-score';
import { type NamedCard, namedCards } from '../scoring-cards/named-cards';
import { asGuest, type GuestScope } from './as-guest';
import { hideContacts, recordsForGuest } from './hide-contacts';
import { guestLinks } from './tables';

const maxComments = 50;

function opens(guId: string): SQL {
  return eq(guestLinks.tokenHash, digest(guId));
}

async function sharedFile({
  db,
  link,
}: GuestScope): Promise<typeof files.$inferSelect | undefined> {
  if (!link.sharesFile) return undefined;
  const [file] = await db
    .select()
    .from(files)
    .where(and(eq(files.resumeId, link.resumeId), eq(files.field, 'file')))
    .orderBy(files.id);
  return file;
}

async function cardOf(scope: GuestScope): Promise<NamedCard | null> {
  return (await namedCards(scope)).find(({ id }) => id === scope.link.cardId) ?? null;
}

export function getGuestView(
  context: RequestContext,
  { guId }: { guId: string },
): Promise<Presentable<api.GuestView>> {
  return asGuest(context, opens(guId), async (scope) => {
    const { db, link, resume } = scope;
    await db
      .update(guestLinks)
      .set({ openedAt: now })
      .where(and(opens(guId), isNull(guestLinks.openedAt)));
    const company = await one(db.select().from(companies));
    const file = await sharedFile(scope);
    const token = context.signer.sign('guest-file', [link.id], linkSeconds);
    const [score] = await db.select().from(scores).where(eq(scores.guestLinkId, link.id));
    const comments = await db
      .select()
      .from(notes)
      .where(eq(notes.guestLinkId, link.id))
      .orderBy(notes.id);
    return {
      company: { name: company.name, logo: imageUrl(company.logoKey) },
      jobTitle: (await findOwned(scope, jobs, resume.jobId)).title,
      senderName: (await memberNames(scope))(link.senderId).name,
      expiresAt: link.expiresAt,
      resume: {
        firstName: hideContacts(resume.firstName),
        lastName: hideContacts(resume.lastName),
        city: cityOf(resume.cityId, context.i18n),
        degreeId: resume.degreeId,
        coverLetter: resume.coverLetter && hideContacts(resume.coverLetter),
        records: recordsForGuest(resume.records),
      },
      file: file
        ? {
            ...file,
            url: `${api.readGuestFile.path}?token=${token}`,
            text: file.type === 'application/pdf' ? null : file.text,
          }
        : null,
      card: await cardOf(scope),
      score: score ?? null,
      comments: comments.map((comment) => ({ ...comment, text: comment.text ?? '' })),
    };
  });
}

export async function readGuestFile(
  context: RequestContext,
  { token, download }: ParsedInputOf<typeof api.readGuestFile>,
): Promise<FileReply> {
  const [linkId] = context.signer.verify('guest-file', token) ?? [];
  if (!linkId) throw linkExpired();
  const file = found(await asGuest(context, eq(guestLinks.id, linkId), sharedFile));
  const content = await context.storage.read(file.storageKey);
  return { ...file, content, isDownload: download ?? false };
}

export function saveGuestScore(
  context: RequestContext,
  { guId, ...marks }: ParsedInputOf<typeof api.saveGuestScore>,
): Promise<void> {
  return asGuest(context, opens(guId), async (scope) => {
    const { link, resume } = scope;
    await markBoardChanged(scope, resume.jobId);
    const card = found(await cardOf(scope));
    if ((await scope.db.$count(scores, eq(scores.guestLinkId, link.id))) === 0) {
      const description = link.name ?? link.username;
      await recordHistory(scope, [resume.id], 'scored', { names: [card.name], description });
    }
    await writeScore(
      scope,
      { resumeId: resume.id, card, reviewer: { guestLinkId: link.id } },
      marks,
    );
    await tellGuestAnswered(scope, link, resume, 'scores');
  });
}

export function addGuestComment(
  context: RequestContext,
  { guId, text }: ParsedInputOf<typeof api.addGuestComment>,
): Promise<void> {
  return asGuest(context, opens(guId), async (scope) => {
    const { db, link, resume } = scope;
    await markBoardChanged(scope, resume.jobId);
    if ((await db.$count(notes, eq(notes.guestLinkId, link.id))) >= maxComments) {
      throw conflict(msg`You can send at most 50 comments`);
    }
    await db.insert(notes).values({ resumeId: resume.id, guestLinkId: link.id, text });
    await tellGuestAnswered(scope, link, resume, 'notes');
  });
}
