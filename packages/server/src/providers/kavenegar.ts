import type { MessageFailure } from '@jazb/core/domain';
import * as z from 'zod/mini';
import { PlainFault } from '../platform/fault';
import {
  type DeliveryReport,
  type MessageProvider,
  type OutgoingMessage,
  PermanentFailure,
} from './message-provider';
import { askGateway, type SmsGateway } from './sms-gateway';

const entry = z.object({ messageid: z.number(), status: z.number() });
const reply = z.object({
  return: z.object({ status: z.number() }),
  entries: z.nullish(z.array(entry)),
});

/** Any other status, such as 409 for busy or 451 for too many requests, is worth another try. */
const refusals: [MessageFailure, number[]][] = [
  ['linksForbidden', [420]],
  ['badRecipient', [411]],
  ['badText', [413, 422, 431]],
  ['providerAccount', [401, 403, 407, 412, 416, 418, 424, 426, 427, 429, 501]],
  ['refused', [400, 406, 414, 417, 419]],
];

const reports: Record<number, DeliveryReport> = {
  6: 'refused',
  10: 'delivered',
  11: 'undelivered',
  13: 'refused',
  14: 'blocked',
};

/** Kavenegar drops a repeated local id. The time keeps ours apart from another database's. */
function localIdOf({ id, createdAt }: OutgoingMessage): number {
  return Math.floor(createdAt.getTime() / 1000) * 1e6 + (id % 1e6);
}

export function createKavenegarProvider(gateway: SmsGateway): MessageProvider {
  async function ask(
    method: string,
    fields: Record<string, string>,
  ): Promise<z.output<typeof entry>[]> {
    const path = `/v1/${encodeURIComponent(gateway.key)}/sms/${method}.json`;
    const request = { method: 'POST', body: new URLSearchParams(fields) };
    const { return: outcome, entries } = reply.parse(
      (await askGateway(gateway, path, request)).body,
    );
    if (outcome.status === 200) return entries ?? [];
    const [reason] = refusals.find(([, statuses]) => statuses.includes(outcome.status)) ?? [];
    const detail = `Kavenegar answered ${outcome.status}`;
    throw reason ? new PermanentFailure(reason, detail) : new PlainFault(detail);
  }

  return {
    async send(message) {
      const [sent] = await ask('send', {
        receptor: message.recipient,
        message: message.text,
        localid: String(localIdOf(message)),
        ...(gateway.sender && { sender: gateway.sender }),
      });
      if (!sent) throw new PlainFault('Kavenegar returned no entry');
      const report = reports[sent.status];
      if (report && report !== 'delivered') {
        throw new PermanentFailure(report, `Kavenegar gave the status ${sent.status}`);
      }
      return String(sent.messageid);
    },
    async reportOn(providerIds) {
      const entries = await ask('status', { messageid: providerIds.join() });
      return new Map(
        entries.flatMap(({ messageid, status }) => {
          const report = reports[status];
          return report ? [[String(messageid), report]] : [];
        }),
      );
    },
  };
}
