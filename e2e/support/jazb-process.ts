import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const cli = join(import.meta.dirname, '../../packages/server/dist/cli.js');

async function serve(dataDir, port, installedIn) {
  const [command, ...args] = installedIn ? ['npx', '--no', 'jazb'] : [process.execPath, cli];
  const child = spawn(command, [...args, 'serve'], {
    cwd: installedIn,
    // npx passes on no signal, so it gets a process group to be stopped by.
    detached: Boolean(installedIn),
    env: { PATH: process.env.PATH, DATA_DIR: dataDir, PORT: port, LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (line.startsWith('{')) console.error(line);
      const address = /running at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error('The server ended before it was ready.')));
  });
  return { url, stop: () => process.kill(installedIn ? -child.pid : child.pid) && exited };
}

/** The built server, as users run it, on a free port and an empty data folder. */
export async function startJazb({ installedIn = undefined } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'jazb-e2e-'));
  let server = await serve(dataDir, '0', installedIn);
  return {
    url: server.url,
    async restart() {
      await server.stop();
      server = await serve(dataDir, new URL(server.url).port, installedIn);
    },
    async stop() {
      await server.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}
