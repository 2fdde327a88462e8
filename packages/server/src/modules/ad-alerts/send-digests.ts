import { addDays, type IsoDate, toTehranTime } from '@jazb/core';
import { translators } from '@jazb/core/i18n';
import { and, desc, eq, gt, lte, notExists, or, type SQL } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { inBatches } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Services } from '../../platform/services';
import { isShownBy, matchesBoardFilter } from '../boards/board-jobs';
import { activePublisher } from '../boards/find-publisher';
import { companies } from '../company/tables';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import { hasChannel } from '../messages/channels';
import { sendOwnMessage } from '../messages/send-message';
import { publications } from '../publishers/tables';
import { type AlertRecord, adAlerts, alertedAds } from './tables';
import { type NewAd, wordDigest } from './word-digest';

// In Tehran. After an outage that runs past the end, a digest waits for the morning.
const civilHours = { from: '09:00', until: '20:00' };

function isDue(today: IsoDate): SQL | undefined {
  return and(eq(adAlerts.status, 'active'), lte(adAlerts.dueOn, today));
}

/** The matches that its owner has not been told of, which from here on they have. */
async function claimNewAds({ db }: Scope, alert: AlertRecord): Promise<NewAd[]> {
  const { userId, publisherId, since } = alert;
  const { id, title, provinceId, cityId, minSalary } = jobs;
  const wasSent = and(eq(alertedAds.userId, userId), eq(alertedAds.jobId, jobs.id));
  const ads = await db
    .select({ id, title, provinceId, cityId, minSalary, company: companies.name })
    .from(publications)
    .innerJoin(jobs, eq(jobs.id, publications.jobId))
    .innerJoin(companies, eq(companies.id, jobs.companyId))
    .where(
      and(
        isShownBy(publisherId),
        matchesBoardFilter(alert.filter),
        // An ad appears when it is both approved and active, in whichever order.
        or(gt(publications.approvedAt, since), gt(jobs.publishedAt, since)),
        notExists(db.select().from(alertedAds).where(wasSent)),
      ),
    )
    .orderBy(desc(publications.approvedAt), desc(jobs.id));
  for (const batch of inBatches(ads)) {
    await db.insert(alertedAds).values(batch.map((ad) => ({ userId, jobId: ad.id })));
  }
  return ads;
}

/** One transaction moves the alert on and queues its message, so a retry finds nothing due. */
export async function sendDigest(
  scope: Scope,
  { id, userId }: Pick<AlertRecord, 'id' | 'userId'>,
  today: IsoDate,
): Promise<void> {
  const { db, settings } = scope;
  // Two of one person's alerts can match the same ad, so workers take turns at the account.
  const [owner] = await db.select().from(users).where(eq(users.id, userId)).for('no key update');
  const isIt = eq(adAlerts.id, id);
  const [alert] = await db
    .select()
    .from(adAlerts)
    .where(and(isIt, isDue(today)))
    .for('no key update');
  const recipient = alert?.channel === 'email' ? owner?.email : owner?.mobile;
  if (!alert || !recipient || !hasChannel(settings, alert.channel)) return;

  const isOpen = await activePublisher(scope, String(alert.publisherId));
  const ads = isOpen ? await claimNewAds(scope, alert) : [];
  await db
    .update(adAlerts)
    .set({ dueOn: addDays(today, alert.intervalDays), ...(ads.length > 0 && { lastSentAt: now }) })
    .where(isIt);
  if (ads.length === 0) return;
  const message = { ...wordDigest(settings, alert, ads), recipient, alertId: id };
  await sendOwnMessage(scope, message, translators[alert.locale]);
}

export async function sendDueDigests(
  { database, log }: Services,
  clock: () => Date = () => new Date(),
): Promise<void> {
  const today = toTehranTime(clock()).date;
  const due = await database.asSystem('queue', ({ db }) =>
    db
      .select({ id: adAlerts.id, userId: adAlerts.userId })
      .from(adAlerts)
      .where(isDue(today))
      .orderBy(adAlerts.dueOn, adAlerts.id),
  );
  for (const alert of due) {
    const { time } = toTehranTime(clock());
    if (time < civilHours.from || time >= civilHours.until) return;
    // It stays due for the next hour, and must not hold up the others.
    await database
      .asSystem('queue', (scope) => sendDigest(scope, alert, today))
      .catch((err: unknown) => log.warn({ err, alertId: alert.id }, 'digest failed'));
  }
}
