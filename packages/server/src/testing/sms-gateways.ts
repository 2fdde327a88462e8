// Local servers that answer as the SMS providers' contracts say.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { chooseProviders } from '../modules/messages/choose-providers';
import { queueIsIdle, services, useSettings } from './server';

export const gatewayKey = 'secret-gateway-key';

let nextId = Date.now() % 10 ** 9;

function kavenegar(gateway, request, body) {
  const answer = (status, entries = null) => [status, { return: { status, message: '' }, entries }];
  const [, key, method] = /^\/v1\/(.+)\/sms\/(\w+)\.json$/.exec(request.url);
  const fields = Object.fromEntries(new URLSearchParams(body));
  if (key !== gatewayKey) return answer(403);
  if (gateway.refuseWith) return answer(gateway.refuseWith);
  if (method === 'status') {
    const statusOf = (id) => gateway.sent.find((each) => each.id === id)?.report ?? 100;
    const ids = fields.messageid.split(',').map(Number);
    return answer(
      200,
      ids.map((id) => ({ messageid: id, status: statusOf(id) })),
    );
  }
  const { receptor: to, message: text, sender, localid } = fields;
  if (!Number.isSafeInteger(Number(localid))) return answer(400);
  let sent = gateway.sent.find((each) => each.localid === localid);
  if (!sent) {
    sent = { id: nextId++, to, text, sender, localid, report: 1 };
    gateway.sent.push(sent);
  }
  return answer(200, [{ messageid: sent.id, status: sent.report, receptor: to, cost: 1200 }]);
}

function smsir(gateway, request, body) {
  if (request.headers['x-api-key'] !== gatewayKey) return [401, { status: 10, data: null }];
  if (gateway.refuseWith) {
    return [gateway.refuseWith === 20 ? 429 : 400, { status: gateway.refuseWith, data: null }];
  }
  if (request.method === 'GET') {
    const sent = gateway.sent.find(({ id }) => request.url === `/v1/send/${id}`);
    if (!sent) return [400, { status: 111, data: null }];
    return [200, { status: 1, data: { messageId: sent.id, deliveryState: sent.report } }];
  }
  const { lineNumber, messageText: text, mobiles } = JSON.parse(body);
  const sent = { id: nextId++, to: mobiles[0], text, sender: String(lineNumber), report: null };
  gateway.sent.push(sent);
  return [200, { status: 1, data: { packId: 'pack', messageIds: [sent.id], cost: 1 } }];
}

/**
 * A local gateway, and the `settings` that lead to it. While set, `refuseWith` is its answer, `isSilent` makes
 * it act and never answer, `isBroken` makes it answer with a proxy's page, and `holds` delays it.
 */
export async function startGateway(provider) {
  const gateway = { sent: [], refuseWith: 0, isSilent: false, isBroken: false, holds: () => {} };
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    if (gateway.isBroken) return response.writeHead(502).end('<h1>Bad Gateway</h1>');
    await gateway.holds(body);
    const [status, answer] = { kavenegar, smsir }[provider](gateway, request, body);
    if (!gateway.isSilent) response.writeHead(status).end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  gateway.settings = {
    SMS_PROVIDER: provider,
    SMS_API_KEY: gatewayKey,
    SMS_SENDER: '30001234',
    SMS_API_URL: `http://127.0.0.1:${server.address().port}`,
  };
  return gateway;
}

/** Sends the shared server's SMS to a local gateway, for the rest of this test. */
export async function useGateway(provider, settings = {}) {
  await queueIsIdle();
  const gateway = await startGateway(provider);
  useSettings({ ...gateway.settings, ...settings });
  gateway.giveUpAfter = (timeoutMs) => {
    const sms = { ...services.settings.sms, timeoutMs };
    Object.assign(
      services.providers,
      chooseProviders({ ...services.settings, sms }, services.database, services.health),
    );
  };
  return gateway;
}
