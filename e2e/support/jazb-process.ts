import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const cli = join(import.meta.dirname, '../../packages/server/dist/cli.js');

async function serve(dataDir, port) {
  const child = spawn(process.execPath, [cli, 'serve'], {
    env: { PATH: process.env.PATH, DATA_DIR: dataDir, PORT: port, LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (line.startsWith('{')) console.error(line);
      const address = /running at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error('The server ended before it was ready.')));
  });
  return { url, stop: () => child.kill('SIGTERM') && exited };
}

/** The built server, as users run it, on a free port and an empty data folder. */
export async function startJazb() {
  const dataDir = mkdtempSync(join(tmpdir(), 'jazb-e2e-'));
  let server = await serve(dataDir, '0');
  return {
    url: server.url,
    async restart() {
      await server.stop();
      server = await serve(dataDir, new URL(server.url).port);
    },
    async stop() {
      await server.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}
