import { tehranToday } from '@jazb/core';
import { adFilter } from '@jazb/core/contract/ad-filter';
import { ownBoard } from '@jazb/core/domain';
import { and, eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { sendDigest } from '../modules/ad-alerts/send-digests';
import { adAlerts } from '../modules/ad-alerts/tables';
import { users } from '../modules/members/tables';
import { one } from '../platform/database/queries';
import { newShortToken } from '../platform/secrets';
import type { Services } from '../platform/services';

const email = 'seeker@example.com';
const search = z.object(adFilter);

/** Two alerts, and the first one's digest in the outbox. */
export async function seedAdAlerts({ database, settings }: Services): Promise<void> {
  await database.asSystem('accounts', async (scope) => {
    const { db } = scope;
    const isSeeker = and(eq(users.email, email), eq(users.type, 'jobseeker'));
    const { id: userId } = await one(db.select().from(users).where(isSeeker));
    const since = new Date(Date.now() - 14 * 86_400_000);
    const common = {
      userId,
      since,
      publisherId: ownBoard.publisherId,
      locale: 'fa',
      dueOn: tehranToday(),
    } as const;
    const alerts = await db
      .insert(adAlerts)
      .values([
        {
          ...common,
          filter: search.parse({ provinceId: 8, cooperationTypeId: 1 }),
          intervalDays: 2,
          channel: 'email',
          unsubscribeToken: newShortToken(),
        },
        // Paused, because the number is made up and a real gateway may be set.
        {
          ...common,
          filter: search.parse({ q: 'React', isRemote: true, experienceYears: 5 }),
          intervalDays: 7,
          channel: 'sms',
          status: 'paused',
          unsubscribeToken: newShortToken(),
        },
      ])
      .returning();
    // It is seeded before the server listens, and so before it knows its own address.
    const publicUrl = settings.publicUrl || `http://localhost:${settings.port}`;
    for (const alert of alerts) {
      await sendDigest({ ...scope, settings: { ...settings, publicUrl } }, alert, tehranToday());
    }
  });
}
