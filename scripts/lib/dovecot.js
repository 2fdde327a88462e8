import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installWithoutStarting } from './debian.js';
import { freePort, unprivilegedUser } from './loopback.js';
import { findOnPath, run } from './run.js';

const password = 'one-for-every-user';

/** @returns {string | undefined} */
function findDovecot() {
  return existsSync('/usr/sbin/dovecot') ? '/usr/sbin/dovecot' : findOnPath('dovecot');
}

/**
 * Version 2.4 renamed the settings for certificates, mail and users.
 * @param {string} version
 * @param {string} folder
 * @returns {string}
 */
function versionedSettings(version, folder) {
  if (version.startsWith('2.3')) {
    return `ssl_cert = <${folder}/cert.pem
      ssl_key = <${folder}/key.pem
      mail_location = maildir:${folder}/mail/%u
      passdb {
        driver = static
        args = password=${password}
      }`;
  }
  return `dovecot_config_version = 2.4.0
    dovecot_storage_version = 2.4.0
    ssl_server_cert_file = ${folder}/cert.pem
    ssl_server_key_file = ${folder}/key.pem
    mail_driver = maildir
    mail_path = ${folder}/mail/%{user}
    passdb static {
      password = ${password}
    }`;
}

/**
 * Starts a throwaway Dovecot on loopback, which ends with this process. It lets in any username.
 * @returns {Promise<NodeJS.ProcessEnv>} what tests need to reach it, and to trust its certificate
 */
export async function startDovecot() {
  if (!findDovecot()) installWithoutStarting(['dovecot-imapd'], 'dovecot');
  const dovecot = findDovecot();
  if (!dovecot) throw new Error('Install Dovecot with its IMAP server (dovecot-imapd).');

  const folder = mkdtempSync(join(tmpdir(), 'jazb-dovecot-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  /** @type {(program: string, ...args: string[]) => void} */
  const use = (program, ...args) => run(program, args, { ...user, cwd: folder, stdio: 'ignore' });
  const [name, group] = ['-un', '-gn'].map((flag) =>
    String(execFileSync('id', [flag], user)).trim(),
  );
  const version = String(execFileSync(dovecot, ['--version'])).split(' ')[0] ?? '';
  const [tlsPort, starttlsPort] = [await freePort(), await freePort()];

  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out cert.pem';
  use(
    'openssl',
    ...request.split(' '),
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=DNS:localhost',
  );
  const config = join(folder, 'dovecot.conf');
  writeFileSync(
    config,
    `${versionedSettings(version, folder)}
    protocols = imap
    listen = 127.0.0.1
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    default_login_user = ${name}
    default_internal_user = ${name}
    default_internal_group = ${group}
    mail_uid = ${name}
    mail_gid = ${group}
    first_valid_uid = 1
    ssl = required
    auth_failure_delay = 0
    service anvil {
      chroot =
      unix_listener anvil-auth-penalty {
        mode = 0
      }
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = ${starttlsPort}
      }
      inet_listener imaps {
        port = ${tlsPort}
      }
    }\n`,
  );
  use(dovecot, '-c', config);
  process.on('exit', () => {
    use(dovecot, '-c', config, 'stop');
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  return {
    TEST_IMAP: JSON.stringify({ tlsPort, starttlsPort, password }),
    NODE_EXTRA_CA_CERTS: join(folder, 'cert.pem'),
  };
}
