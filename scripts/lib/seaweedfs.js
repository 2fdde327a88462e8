import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from './loopback.js';
import { findOnPath, root, run } from './run.js';

const installed = join(root, 'node_modules/.cache/jazb/seaweedfs');
const [accessKey, secretKey] = ['jazb', 'one-for-every-test'];

/** @returns {string} */
function findWeed() {
  const weed = findOnPath('weed') ?? join(installed, 'bin/weed');
  if (existsSync(weed)) return weed;
  if (!findOnPath('micromamba')) {
    throw new Error('Install SeaweedFS with `weed` on PATH, or micromamba, which can fetch it.');
  }
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', installed, ...channel, 'seaweedfs']);
  return weed;
}

/**
 * Starts a throwaway S3-compatible store on loopback, which ends with this process.
 * @returns {Promise<NodeJS.ProcessEnv>} `TEST_S3`: Jazb's settings for it, less the bucket
 */
export async function startSeaweedfs() {
  const weed = findWeed();
  const folder = mkdtempSync(join(tmpdir(), 'jazb-seaweedfs-'));
  const config = join(folder, 's3.json');
  const identity = { name: 'jazb', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(config, JSON.stringify({ identities: [identity] }));
  /** @type {Record<string, string | number>} */
  const options = {
    dir: folder,
    ip: '127.0.0.1',
    's3.config': config,
    's3.port.iceberg': 0,
    'master.telemetry': 'false',
    'master.volumeSizeLimitMB': 512,
    // Each bucket takes volumes of its own.
    'volume.max': 500,
    'volume.minFreeSpace': '10MiB',
  };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    options[`${part}.port`] = await freePort();
    options[`${part}.port.grpc`] = await freePort();
  }
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const server = spawn(weed, ['server', '-s3', ...flags], { cwd: folder, stdio: 'ignore' });
  server.unref();
  process.on('exit', () => {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  const endpoint = `http://127.0.0.1:${options['s3.port']}`;
  for (let tries = 0; !(await fetch(endpoint).catch(() => null)); tries++) {
    if (server.exitCode !== null || tries > 240) throw new Error('SeaweedFS did not start.');
    await setTimeout(250);
  }
  const settings = { S3_ENDPOINT: endpoint, S3_ACCESS_KEY: accessKey, S3_SECRET_KEY: secretKey };
  return { TEST_S3: JSON.stringify(settings) };
}
