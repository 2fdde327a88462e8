import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { useSettings } from './server';

/** A webhook receiver on loopback, which the server is allowed to call. A `status` of 0 never answers. */
export async function useReceiver() {
  const receiver = { calls: [], status: 204, headers: {}, url: '' };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    receiver.calls.push({ path: request.url, headers: request.headers, body, ...JSON.parse(body) });
    if (receiver.status) response.writeHead(receiver.status, receiver.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  useSettings({ WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' });
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`;
  return receiver;
}
