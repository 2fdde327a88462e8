import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/ad-alerts';
import { type AlertStatus, unsubscribePath } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Database } from '../../platform/database/database';
import { translatorFor } from '../../platform/http/headers';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { titleOf } from './alert-title';
import { adAlerts } from './tables';

type ChangeByLink = (
  context: { database: Database; i18n: I18n },
  input: { token: string },
) => Promise<OutputOf<typeof api.unsubscribeAdAlert>>;

function changeByLink(from: AlertStatus, to: AlertStatus): ChangeByLink {
  return ({ database, i18n }, { token }) =>
    database.asSystem('public', async ({ db }) => {
      const isIt = eq(adAlerts.unsubscribeToken, token);
      await db
        .update(adAlerts)
        .set({ status: to })
        .where(and(isIt, eq(adAlerts.status, from)));
      const [alert] = await db.select().from(adAlerts).where(isIt);
      if (!alert) throw new Refusal(404, msg`This alert was not found. It may have been deleted.`);
      return { title: titleOf(alert.filter, i18n), status: alert.status };
    });
}

export const unsubscribe: ChangeByLink = changeByLink('active', 'unsubscribed');
export const resubscribe: ChangeByLink = changeByLink('unsubscribed', 'active');

/**
 * RFC 8058: a mail program posts a form to the address of the page. A GET of it is only the page,
 * so a scanner that fetches links changes nothing.
 */
export function addOneClickUnsubscribe(app: FastifyInstance, { database }: Services): void {
  app.register(async (forms) => {
    // The form says only `List-Unsubscribe=One-Click`, in either encoding.
    forms.removeAllContentTypeParsers();
    forms.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));
    forms.post<{ Params: { token: string } }>(
      `${unsubscribePath}/:token(^[\\w-]+$)`,
      { bodyLimit: 4096 },
      async (request) => {
        const i18n = translatorFor(request);
        await unsubscribe({ database, i18n }, request.params);
        return { code: 200, message: i18n._(msg`Done`) };
      },
    );
  });
}
