// Stand-ins in front of the test's own services, which fail as `fault` says.
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { onTestFinished } from 'vitest';

async function listen(server, target) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(new URL(target), { port: server.address().port });
}

/** Its faults are `down`, `full`, `silent`, and `stalling` after an answer's headers. */
export async function storageProxy(endpoint) {
  const proxy = { fault: null };
  const server = http.createServer((request, response) => {
    const { method, headers, url } = request;
    const { fault } = proxy;
    if (fault === 'down') return request.socket.destroy();
    if (fault === 'silent') return request.resume();
    if (fault === 'full' && method === 'PUT') {
      request.resume();
      return response.writeHead(507).end('<Error><Code>InsufficientStorage</Code></Error>');
    }
    const onward = http.request(endpoint + url, { method, headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      if (fault === 'stalling') proxy.hasStalled = true;
      else answer.pipe(response);
    });
    request.pipe(onward.on('error', () => response.destroy()));
  });
  return Object.assign(proxy, { url: (await listen(server, endpoint)).origin });
}

/** While `isSilent`, it drops every byte and closes nothing, as a broken network does. */
export async function databaseProxy(url) {
  const proxy = { isSilent: false };
  const server = net.createServer((inner) => {
    const outer = net.connect(new URL(url).port, '127.0.0.1');
    for (const [from, to] of [
      [inner, outer],
      [outer, inner],
    ]) {
      from.setNoDelay().on('data', (bytes) => proxy.isSilent || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  return Object.assign(proxy, { url: (await listen(server, url)).href });
}
