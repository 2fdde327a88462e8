import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { findOnPath } from './run.js';

/** @returns {boolean} */
function canInstall() {
  return process.getuid?.() === 0 && Boolean(findOnPath('apt-get'));
}

/**
 * Installs system packages where that takes no password: as root, with apt.
 * @param {string[]} names
 * @returns {boolean} whether they were installed
 */
export function installDebianPackages(names) {
  if (!canInstall()) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return [['update'], ['install', '--yes', '--no-install-recommends', ...names]].every(
    (args) => spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env }).status === 0,
  );
}

/**
 * Debian starts a server as it installs it, and again at every boot. This does neither.
 * @param {string[]} names
 * @param {string} service
 * @returns {void}
 */
export function installWithoutStarting(names, service) {
  if (!canInstall()) return;
  const policy = '/usr/sbin/policy-rc.d';
  const hasOwnPolicy = existsSync(policy);
  if (!hasOwnPolicy) writeFileSync(policy, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    installDebianPackages(names);
  } finally {
    if (!hasOwnPolicy) rmSync(policy);
  }
  // The machine's own policy may have let it start. Only one of the two init systems will answer.
  spawnSync('systemctl', ['disable', '--now', `${service}.service`, `${service}.socket`]);
  spawnSync('/usr/sbin/invoke-rc.d', [service, 'stop']);
  spawnSync('/usr/sbin/update-rc.d', [service, 'disable']);
}
