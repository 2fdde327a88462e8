import type { RuleOutline } from '@jazb/core/contract/rule-shapes';
import { can, type Member } from '../../platform/http/caller';
import { webhookRights } from '../webhooks/save-webhook';
import type { Audience } from './audience';
import type { RuleBody } from './tables';

type Given = Audience &
  Pick<RuleOutline, 'trigger' | 'delay' | 'delayUnit' | 'actions'> &
  Record<'includesAdded' | 'repeats', boolean | null>;

export function bodyOf(given: Given): RuleBody {
  const { trigger, delay, delayUnit, actions, conditions = {}, exceptions = {} } = given;
  const [includesAdded, repeats] = [Boolean(given.includesAdded), Boolean(given.repeats)];
  return { trigger, includesAdded, repeats, delay, delayUnit, conditions, exceptions, actions };
}

/** An address may hold a secret, which is for those who manage webhooks. */
export function presentBody(body: RuleBody, member: Member): RuleBody {
  const { webhook } = body.actions;
  if (!webhook || webhookRights.every((right) => can(member, right))) return body;
  return { ...body, actions: { ...body.actions, webhook: { url: new URL(webhook.url).origin } } };
}
