import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../scripts/lib/loopback.js';
import { root } from '../scripts/lib/run.js';

export const cli = join(root, 'packages/server/dist/cli.js');

/**
 * @typedef {object} Server
 * @property {string} origin
 * @property {() => number} peakMegabytes the most memory that the process has held
 */

/**
 * Starts a Node program that listens on `PORT`, and stops it after `use`.
 * @template Result
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @param {(server: Server) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
export async function withServer(args, env, use) {
  const PORT = String(await freePort());
  const origin = `http://127.0.0.1:${PORT}`;
  // It logs each request as usual, to nowhere.
  const child = spawn(process.execPath, args, {
    env: { ...env, PORT },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  const peakMegabytes = () =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
  try {
    while (!(await fetch(`${origin}/healthz`).catch(() => null))?.ok) {
      if (child.exitCode !== null) throw new Error(`${args.join(' ')} did not start.`);
      await setTimeout(100);
    }
    return await use({ origin, peakMegabytes });
  } finally {
    kill();
    process.off('exit', kill);
    await ended;
  }
}
