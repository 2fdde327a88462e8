import { isDeepStrictEqual } from 'node:util';
import { formatNumber } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/ad-alerts';
import type { AdFilter } from '@jazb/core/contract/ad-filter';
import { maxAdAlerts } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { notValid } from '@jazb/core/validation';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import { conflict, invalid } from '../../platform/refusal';
import { newShortToken } from '../../platform/secrets';
import { categoryOf } from '../lookups/job-categories';
import { cityOf, requirePlace } from '../lookups/places';
import { requireChannel } from '../messages/channels';
import type { SeekerScope } from '../seekers/find-seeker';
import { activeBoards, findAlert, freshStart } from './own-alerts';
import { type AlertRecord, adAlerts } from './tables';

function requireKnown({ categoryId, provinceId, cityId }: AdFilter, i18n: I18n): void {
  if (categoryId && !categoryOf(categoryId, 0, i18n)) {
    throw invalid({ 'filter.categoryId': notValid(msg`Category`) });
  }
  requirePlace({ provinceId: provinceId ?? cityOf(cityId)?.provinceId ?? null, cityId }, 'filter.');
}

export async function saveAdAlert(
  scope: SeekerScope,
  input: ParsedInputOf<typeof api.createAdAlert> & { id?: number },
  i18n: I18n,
): Promise<{ id: number }> {
  const { db, user, settings } = scope;
  const { id, filter, intervalDays, channel } = input;
  const locale = toLocale(i18n.locale);
  const before = id ? await findAlert(scope, id) : undefined;
  const board = (await activeBoards(scope)).find(({ slug }) => slug === input.board);
  if (!board) throw invalid({ board: notValid(msg`Job board`) });
  requireKnown(filter, i18n);
  requireChannel(settings, channel);
  // An account's address has been confirmed by a code, and no other is ever mailed.
  if (channel === 'email' && !user.email) {
    throw invalid({ channel: msg`Add an email address to your account first` });
  }

  const all = await db.select().from(adAlerts).where(eq(adAlerts.userId, user.id));
  const isSameSearch = (alert: AlertRecord): boolean =>
    alert.publisherId === board.id && isDeepStrictEqual(alert.filter, filter);
  if (all.some((alert) => alert.id !== id && isSameSearch(alert))) {
    throw conflict(msg`You already have an alert for this search`);
  }
  if (!before && all.length >= maxAdAlerts) {
    const most = formatNumber(maxAdAlerts, locale);
    throw conflict(msg`You can have up to ${most} alerts. Delete or change one of them.`);
  }

  const start = freshStart(intervalDays);
  const values = {
    publisherId: board.id,
    filter,
    intervalDays,
    channel,
    locale,
    since: before && isSameSearch(before) ? before.since : start.since,
    dueOn: before?.intervalDays === intervalDays ? before.dueOn : start.dueOn,
  };
  return one(
    before
      ? db.update(adAlerts).set(values).where(eq(adAlerts.id, before.id)).returning()
      : db
          .insert(adAlerts)
          .values({ ...values, userId: user.id, unsubscribeToken: newShortToken() })
          .returning(),
  );
}
