import { defaultLocale } from '@jazb/core/i18n';
import { inArray } from 'drizzle-orm';
import type { CompanyScope } from '../../../platform/database/scope';
import { claimUploads } from '../../../platform/storage/uploads';
import { lockAds } from '../ads/ad-records';
import { fileReadyMails } from '../inbox/file-mail';
import { searchTextOf } from '../inbox/search-text';
import { boardMails, type MailDoubt, type MailRecord, takenMails } from '../tables';
import type { AdClues } from './ad-clues';
import { matchAd } from './match-ad';
import type { Applicant } from './read-applicants';

export interface Arrival extends Pick<MailRecord, 'sender' | 'subject' | 'receivedAt'> {
  fingerprint: string;
  text: string;
  doubt: MailDoubt | null;
  clues: AdClues;
  applicants: Partial<Applicant>[];
}

/** Nobody wants to hear "we have your application" weeks after sending it. */
const freshForMs = 2 * 24 * 3600_000;

/** Into its ad's job if nothing holds it back, and otherwise into the inbox. Only ever once. */
export async function saveArrival(
  scope: CompanyScope,
  accountId: number,
  arrival: Arrival,
): Promise<void> {
  const { db } = scope;
  const { fingerprint, clues, applicants, ...mail } = arrival;
  const ads = await lockAds(scope, accountId);
  const [isNew] = await db
    .insert(takenMails)
    .values({ fingerprint })
    .onConflictDoNothing()
    .returning();
  if (!isNew) return;

  const ad =
    mail.doubt === 'suspectSender' ? null : await matchAd(scope, { accountId, ads }, clues);
  await claimUploads(
    scope,
    applicants.flatMap(({ files = [] }) => files),
  );
  const rows = applicants.map((applicant) => ({ ...mail, ...applicant }));
  const saved = await db
    .insert(boardMails)
    .values(
      rows.map((row) => ({ ...row, accountId, bindingId: ad?.id, searchText: searchTextOf(row) })),
    )
    .returning({ id: boardMails.id });
  const areThese = inArray(
    boardMails.id,
    saved.map(({ id }) => id),
  );
  const isFresh = Date.now() - Number(mail.receivedAt) < freshForMs;
  await fileReadyMails(scope, areThese, isFresh ? { locale: defaultLocale } : {});
}
