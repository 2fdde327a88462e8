// SMS.ir cannot drop a repeat, so a message whose answer was lost may arrive twice.

import type { MessageFailure } from '@jazb/core/domain';
import * as z from 'zod/mini';
import { PlainFault } from '../platform/fault';
import { type DeliveryReport, type MessageProvider, PermanentFailure } from './message-provider';
import { askGateway, type SmsGateway } from './sms-gateway';

const reply = z.object({ status: z.number(), data: z.optional(z.unknown()) });
const sending = z.object({ messageIds: z.array(z.nullable(z.number())) });
const delivery = z.object({ deliveryState: z.nullish(z.number()) });

const passingStatuses = [0, 20];
const refusals: [MessageFailure, number[]][] = [
  ['providerAccount', [10, 11, 12, 13, 14, 101, 102]],
  ['badRecipient', [104]],
  ['blocked', [115]],
];

const reports: Record<number, DeliveryReport> = {
  1: 'delivered',
  2: 'undelivered',
  4: 'undelivered',
  6: 'refused',
  7: 'blocked',
};

const reportsAtOnce = 10;

export function createSmsIrProvider(gateway: SmsGateway): MessageProvider {
  async function ask(path: string, input?: object): Promise<unknown> {
    const { httpStatus, body } = await askGateway(gateway, `/v1/send/${path}`, {
      method: input ? 'POST' : 'GET',
      headers: { 'x-api-key': gateway.key, 'content-type': 'application/json' },
      body: input && JSON.stringify(input),
    });
    const { status, data } = reply.parse(body);
    if (status === 1) return data;
    const detail = `SMS.ir answered ${status} with HTTP ${httpStatus}`;
    if (httpStatus === 429 || httpStatus >= 500 || passingStatuses.includes(status)) {
      throw new PlainFault(detail);
    }
    const [reason] = refusals.find(([, statuses]) => statuses.includes(status)) ?? [];
    throw new PermanentFailure(
      reason ?? (httpStatus === 401 ? 'providerAccount' : 'refused'),
      detail,
    );
  }

  async function reportOf(id: string): Promise<[string, DeliveryReport][]> {
    try {
      const report = reports[delivery.parse(await ask(id)).deliveryState ?? 0];
      return report ? [[id, report]] : [];
    } catch (error) {
      // An id that it does not know must not hold up the others.
      if (error instanceof PermanentFailure) return [];
      throw error;
    }
  }

  return {
    async send({ recipient, text }) {
      const input = { lineNumber: Number(gateway.sender), messageText: text, mobiles: [recipient] };
      const [id] = sending.parse(await ask('bulk', input)).messageIds;
      if (id) return String(id);
      throw new PermanentFailure(id === 0 ? 'blocked' : 'badRecipient', 'SMS.ir gave no id');
    },
    async reportOn(providerIds) {
      const found: [string, DeliveryReport][][] = [];
      for (let start = 0; start < providerIds.length; start += reportsAtOnce) {
        const some = providerIds.slice(start, start + reportsAtOnce);
        found.push(...(await Promise.all(some.map(reportOf))));
      }
      return new Map(found.flat());
    },
  };
}
