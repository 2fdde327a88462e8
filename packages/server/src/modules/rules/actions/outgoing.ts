// The actions that reach outside the company. Both only queue.
import { isInterviewPattern, type RuleFault } from '@jazb/core/domain';
import type { CompanyScope } from '../../../platform/database/scope';
import { hostOf } from '../../../providers/webhook-receiver';
import { findLetter } from '../../message-patterns/find-letter';
import { messagePatterns } from '../../message-patterns/tables';
import { messageCandidates } from '../../messages/message-candidates';
import { recordHistory } from '../../resumes/history';
import { resumePayload } from '../../webhooks/payloads';
import { queueDelivery } from '../../webhooks/queue-delivery';
import { saveWebhook, webhookAt, webhookRights } from '../../webhooks/save-webhook';
import { type Action, remaining } from './action';

export async function patternFault(
  scope: CompanyScope,
  patternId: number,
): Promise<RuleFault | null> {
  const [pattern] = await remaining(scope, messagePatterns, [patternId]);
  if (!pattern) return 'deleted';
  if (pattern.type === 'request') return 'requestPattern';
  if (isInterviewPattern(pattern.type)) return 'interviewPattern';
  return pattern.type === 'test' ? 'testPattern' : null;
}

export const message: Action<'message'> = {
  rights: () => ['messages.send'],
  faultOf: (scope, { patternId }) => patternFault(scope, patternId),
  async perform(scope, { patternId }, { resume, occasion }) {
    const letter = await findLetter(scope, patternId);
    const reached = await messageCandidates(scope, [resume.id], { ...letter, occasion });
    if (reached === 0) return 'noAddress';
    await recordHistory(scope, [resume.id], 'messageQueued', { names: [letter.patternName] });
    return null;
  },
};

export const webhook: Action<'webhook'> = {
  rights: () => [...webhookRights],
  async prepare(scope, { url }) {
    if (await webhookAt(scope, url)) return;
    const values = { url, description: null, events: [], isEnabled: true };
    await saveWebhook(scope, values, 'actions.webhook.url');
  },
  async faultOf(scope, { url }) {
    const known = await webhookAt(scope, url);
    if (!known) return 'deleted';
    return known.isEnabled ? null : 'switchedOff';
  },
  async perform(scope, { url }, { resume: { id: resumeId }, rule, occasion }) {
    const known = await webhookAt(scope, url);
    if (!known) return 'deleted';
    const resume = await resumePayload(scope, resumeId);
    const data = { rule: { id: rule.id, name: rule.name }, resume };
    await queueDelivery(scope, known.id, { type: 'rule.fired', occasion, resumeId, data });
    await recordHistory(scope, [resumeId], 'apiCallQueued', { names: [hostOf(url)] });
    return null;
  },
};
