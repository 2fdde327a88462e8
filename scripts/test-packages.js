// `npm run test:packages`: Jazb as others get it, from its tarballs and from git.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBrowser } from './lib/browser.js';
import { root, run } from './lib/run.js';
import { build, install } from './lib/set-up.js';

const published = ['core', 'ui', 'jobboard-widget', 'test-widget', 'server'];

install();
ensureBrowser();
build();
const folder = mkdtempSync(join(tmpdir(), 'jazb-packages-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

const packed = join(folder, 'packed');
for (const name of published) {
  const cwd = join(root, 'packages', name);
  run('pnpm', ['pack', '--pack-destination', packed], { cwd, stdio: ['ignore', 'ignore', 2] });
}
const tarballs = readdirSync(packed).map((name) => join(packed, name));
for (const tarball of tarballs) run('publint', ['run', '--strict', tarball]);

/** @type {(cwd: string, packages: string[]) => void} */
const npmInstall = (cwd, packages) =>
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', ...packages], { cwd });

const fromTarballs = join(folder, 'from-tarballs');
cpSync(join(root, 'e2e/packages/consumer'), fromTarballs, { recursive: true });
npmInstall(fromTarballs, tarballs);

// It holds the last commit, and not what has been changed since.
const fromGit = join(folder, 'from-git');
mkdirSync(fromGit);
writeFileSync(join(fromGit, 'package.json'), '{}');
npmInstall(fromGit, [`git+${pathToFileURL(root)}`]);

run('playwright', ['test', ...process.argv.slice(2)], {
  env: { E2E_SUITE: 'packages', JAZB_INSTALLS: folder },
});
