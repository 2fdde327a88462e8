// A member's interviews at a private address, which their calendar program reads by itself.
import * as api from '@jazb/core/contract/interviews';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { and, eq, gt } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { MemberScope } from '../../platform/http/caller';
import type { FileReply } from '../../platform/http/route';
import { found, notFound } from '../../platform/refusal';
import { digest, newToken } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { calendarFile, interviewerEvent } from './calendar';
import { isInterviewOf } from './interviewers';
import { selectMeetings } from './meetings';
import { calendarFeeds, interviews } from './tables';
import { readersAmong } from './tell-interviewers';
import { dayMs } from './times';

const pastDays = 30;
const refreshSeconds = 3600;

export async function getCalendarFeed({
  db,
  member,
}: MemberScope): Promise<{ createdAt: Date | null }> {
  const [feed] = await db.select().from(calendarFeeds).where(eq(calendarFeeds.userId, member.id));
  return { createdAt: feed?.createdAt ?? null };
}

export async function createCalendarFeed({
  db,
  member,
  settings,
}: MemberScope): Promise<{ url: string }> {
  const token = newToken();
  const feed = { userId: member.id, tokenHash: digest(token), createdAt: now };
  await db
    .insert(calendarFeeds)
    .values(feed)
    .onConflictDoUpdate({ target: calendarFeeds.userId, set: feed });
  return { url: settings.publicUrl + api.readCalendarFeed.path.replace('{token}', token) };
}

export async function revokeCalendarFeed({ db, member }: MemberScope): Promise<void> {
  await db.delete(calendarFeeds).where(eq(calendarFeeds.userId, member.id));
}

export async function readCalendarFeed(
  { database, settings }: Services,
  { token }: { token: string },
): Promise<FileReply> {
  const [feed] = await database.asSystem('public', ({ db }) =>
    db
      .select()
      .from(calendarFeeds)
      .where(eq(calendarFeeds.tokenHash, digest(token))),
  );
  const { companyId, userId } = found(feed);
  const meetings = await database.asCompany(companyId, async (scope) => {
    if ((await readersAmong(scope, [userId])).length === 0) throw notFound();
    const isRecent = gt(interviews.startsAt, new Date(Date.now() - pastDays * dayMs));
    return selectMeetings(scope, and(isInterviewOf(userId), isRecent));
  });
  return calendarFile('interviews.ics', {
    name: translators[defaultLocale]._(msg`My interviews`),
    ttl: refreshSeconds,
    events: meetings.map((meeting) => interviewerEvent(meeting, settings)),
  });
}
