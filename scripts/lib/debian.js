import { spawnSync } from 'node:child_process';
import { findOnPath } from './run.js';

/**
 * Installs system packages where that takes no password: as root, with apt.
 * @param {string[]} names
 * @returns {boolean} whether they were installed
 */
export function installDebianPackages(names) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return [['update'], ['install', '--yes', '--no-install-recommends', ...names]].every(
    (args) => spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env }).status === 0,
  );
}
