import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installDebianPackages } from './debian.js';
import { freePort, unprivilegedUser } from './loopback.js';
import { findOnPath, run } from './run.js';

/** @returns {string | undefined} the folder of PostgreSQL's programs */
function findPrograms() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : [];
  const initdb =
    versions
      .map((version) => join(debian, version, 'bin/initdb'))
      .find((path) => existsSync(path)) ?? findOnPath('initdb');
  return initdb && dirname(realpathSync(initdb));
}

/**
 * @typedef {object} Cluster
 * @property {string} url the address of a database, for its owner, who is no superuser
 * @property {() => void} start
 * @property {(mode: 'fast' | 'immediate') => void} stop `immediate` is a crash
 * @property {() => void} remove
 */

/**
 * Starts a throwaway PostgreSQL on loopback.
 * @returns {Promise<Cluster>}
 */
export async function startCluster() {
  if (!findPrograms()) installDebianPackages(['postgresql']);
  const programs = findPrograms();
  if (!programs) throw new Error('Install PostgreSQL 15 or later, with initdb on PATH.');

  const folder = mkdtempSync(join(tmpdir(), 'jazb-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const [data, port] = [join(folder, 'data'), await freePort()];
  /** @type {(program: string, ...args: string[]) => void} */
  const use = (program, ...args) =>
    run(join(programs, program), args, {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  use(
    'initdb',
    '-D',
    data,
    '-U',
    'postgres',
    '--auth=trust',
    '--encoding=UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
  );
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off`;
  const start = () => use('pg_ctl', 'start', '-D', data, '-l', join(folder, 'log'), '-o', options);
  /** @type {Cluster['stop']} */
  const stop = (mode) => use('pg_ctl', 'stop', '-D', data, '-m', mode);
  start();

  const asSuperuser = ['-h', '127.0.0.1', '-p', String(port), '-U', 'postgres'];
  use('createuser', ...asSuperuser, 'jazb');
  use('createdb', ...asSuperuser, '--owner=jazb', 'jazb');
  return {
    url: `postgres://jazb@127.0.0.1:${port}/jazb`,
    start,
    stop,
    remove() {
      if (existsSync(join(data, 'postmaster.pid'))) stop('immediate');
      rmSync(folder, { recursive: true });
    },
  };
}

/** @returns {Promise<string>} the `url` of a cluster that ends with this process */
export async function startPostgres() {
  const { url, remove } = await startCluster();
  process.on('exit', remove);
  return url;
}
