// Installs and builds, skipping whatever is already up to date. Uses nothing but Node itself.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const stamps = join(root, 'node_modules/.cache/jazb');
const notSource =
  /^(node_modules|dist|\.cache|storybook-static|testing|fixtures)$|\.(test|stories)\.tsx?$|\.md$/;

/** In build order, each with the packages whose source goes into it. */
const packages = {
  core: [],
  ui: ['core'],
  'jobboard-widget': ['core', 'ui'],
  'test-widget': ['core', 'ui'],
  admin: ['core', 'ui', 'jobboard-widget', 'test-widget'],
  jobseeker: ['core', 'ui', 'jobboard-widget'],
  server: ['core', 'ui', 'jobboard-widget', 'test-widget', 'admin', 'jobseeker'],
};

/** What running Jazb needs. The apps take `ui` from its source, so its own build is only for npm. */
export const product = Object.keys(packages).filter((name) => name !== 'ui');

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !notSource.test(name))
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs `work` unless it has already run on these same inputs and its output is still there.
 * @param {{ name: string, inputs: string[], output: string }} step
 * @param {() => void} work
 * @returns {void}
 */
function unlessFresh({ name, inputs, output }, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  const [stamp, digest] = [join(stamps, name), hash.digest('hex')];
  const isDone = [stamp, join(root, output)].every((path) => existsSync(path));
  if (isDone && readFileSync(stamp, 'utf8') === digest) return;
  work();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, digest);
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Jazb needs Node 20.19 or later, and this is ${process.version}.`);
    process.exit(1);
  }
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  unlessFresh({ name: 'install', inputs: ['pnpm-lock.yaml'], output: 'node_modules/.pnpm' }, () => {
    console.error('Installing dependencies…');
    const flags = [
      '--frozen-lockfile',
      '--prod=false',
      '--config.confirm-modules-purge=false',
      '--loglevel=error',
    ];
    run('npx', ['--yes', packageManager, 'install', ...flags], { stdio: ['ignore', 2, 2] });
  });
}

/**
 * Progress goes to stderr, which leaves stdout to the command that is being set up for.
 * @param {string[]} [only]
 * @returns {void}
 */
export function build(only) {
  for (const [name, sources] of Object.entries(packages)) {
    if (only && !only.includes(name)) continue;
    const folders = [name, ...sources].map((each) => `packages/${each}`);
    const inputs = ['pnpm-lock.yaml', 'tooling', ...folders];
    unlessFresh({ name, inputs, output: `packages/${name}/dist` }, () => {
      console.error(`Building ${name}…`);
      run('vite', ['build', '--logLevel', 'warn'], {
        cwd: join(root, 'packages', name),
        env: { NODE_ENV: 'production' },
        stdio: ['ignore', 2, 2],
      });
    });
  }
}
