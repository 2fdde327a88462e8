import { randomBytes } from 'node:crypto';
import { isIP } from 'node:net';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/webhooks';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { can, type MemberScope } from '../../platform/http/caller';
import { mayCall } from '../../platform/networks';
import { conflict, forbidden, invalid } from '../../platform/refusal';
import { hostOf } from '../../providers/webhook-receiver';
import { audit } from '../audit-log/audit';
import { lockCompany } from '../company/lock-company';
import { findOwned } from '../company/owned-records';
import { type WebhookRecord, webhooks } from './tables';

const maxWebhooks = 50;

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** A webhook carries any job's candidates out of the company, and its log shows them. */
export const webhookRights = ['api.manage', 'jobs.all', 'resumes.view'] as const;

export function requireWebhookAccess({ member }: MemberScope): void {
  if (webhookRights.every((right) => can(member, right))) return;
  throw forbidden(msg`Webhooks take the right to manage them, and to see the resumes of every job`);
}

export async function findWebhook(scope: MemberScope, id: number): Promise<WebhookRecord> {
  requireWebhookAccess(scope);
  return findOwned(scope, webhooks, id);
}

export async function webhookAt(
  { db }: CompanyScope,
  url: string,
): Promise<WebhookRecord | undefined> {
  const [webhook] = await db.select().from(webhooks).where(eq(webhooks.url, url));
  return webhook;
}

/** `field` is where to say what is wrong with the address. */
export async function saveWebhook(
  scope: MemberScope,
  { id, ...values }: ParsedInputOf<typeof api.createWebhook> & { id?: number },
  field = 'url',
): Promise<{ id: number }> {
  const { db, settings } = scope;
  requireWebhookAccess(scope);
  await lockCompany(scope);
  if (id) await findWebhook(scope, id);
  // A name is judged at each delivery, by what it then resolves to.
  const host = hostOf(values.url);
  if (isIP(host) && !mayCall(host, settings.webhookNetworks)) {
    throw invalid({
      [field]: msg`This address is in a private network, which only the server's administrator can allow`,
    });
  }
  const rival = await webhookAt(scope, values.url);
  if (rival && rival.id !== id)
    throw invalid({ [field]: msg`This address already has a webhook` }, 409);
  if (!id && (await db.$count(webhooks)) >= maxWebhooks) {
    throw conflict(msg`A company may have at most 50 webhooks`);
  }

  await audit(scope, 'webhookSaved', { name: host });
  return one(
    id
      ? db.update(webhooks).set(values).where(eq(webhooks.id, id)).returning()
      : db
          .insert(webhooks)
          .values({ ...values, secret: newSecret() })
          .returning(),
  );
}
