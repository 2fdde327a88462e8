import { addDays, tehranToday } from '@jazb/core';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/ad-alerts';
import { alertChannels, hostedBoards } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { and, eq, inArray } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import { hasChannel } from '../messages/channels';
import { type Publisher, publishers } from '../publishers/tables';
import type { SeekerScope } from '../seekers/find-seeker';
import { titleOf } from './alert-title';
import { type AlertRecord, adAlerts } from './tables';

export async function findAlert({ db, user }: SeekerScope, id: number): Promise<AlertRecord> {
  const isTheirs = and(eq(adAlerts.id, id), eq(adAlerts.userId, user.id));
  const [alert] = await db.select().from(adAlerts).where(isTheirs);
  return found(alert);
}

export function activeBoards({ db }: Scope): Promise<Publisher[]> {
  const ids = hostedBoards.map(({ publisherId }) => publisherId);
  return db
    .select()
    .from(publishers)
    .where(and(inArray(publishers.id, ids), eq(publishers.isActive, true)))
    .orderBy(publishers.id);
}

export function freshStart(intervalDays: number): Pick<AlertRecord, 'since' | 'dueOn'> {
  return { since: new Date(), dueOn: addDays(tehranToday(), intervalDays) };
}

export async function listAdAlerts(
  scope: SeekerScope,
  i18n: I18n,
): Promise<Presentable<OutputOf<typeof api.listAdAlerts>>> {
  const { db, user, settings } = scope;
  const rows = await db
    .select({ alert: adAlerts, board: publishers })
    .from(adAlerts)
    .innerJoin(publishers, eq(publishers.id, adAlerts.publisherId))
    .where(eq(adAlerts.userId, user.id))
    .orderBy(adAlerts.id);
  return {
    data: rows.map(({ alert, board }) => ({
      ...alert,
      board,
      title: titleOf(alert.filter, i18n),
    })),
    boards: await activeBoards(scope),
    channels: alertChannels.map(({ id }) => id).filter((id) => hasChannel(settings, id)),
    account: user,
  };
}

export async function pauseAdAlert(
  scope: SeekerScope,
  { id, isPaused }: ParsedInputOf<typeof api.pauseAdAlert>,
): Promise<void> {
  const alert = await findAlert(scope, id);
  if (!isPaused && alert.status === 'active') return;
  await scope.db
    .update(adAlerts)
    .set(isPaused ? { status: 'paused' } : { status: 'active', ...freshStart(alert.intervalDays) })
    .where(eq(adAlerts.id, id));
}

export async function deleteAdAlert(scope: SeekerScope, { id }: { id: number }): Promise<void> {
  await findAlert(scope, id);
  await scope.db.delete(adAlerts).where(eq(adAlerts.id, id));
}
