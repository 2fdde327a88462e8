// `npm test`: every check, the quickest first.
import { ensureBrowser } from './lib/browser.js';
import { run } from './lib/run.js';
import { build, install } from './lib/set-up.js';

/** @type {[name: string, check: () => void][]} */
const checks = [
  ['Lint', () => run('biome', ['ci', '--error-on-warnings'])],
  ['Types', () => run('npm', ['run', '--silent', 'typecheck'])],
  ['Import direction', () => run('npm', ['run', '--silent', 'imports'])],
  ['Translations', () => run('npm', ['run', '--silent', 'messages', '--', '--check'])],
  ['Migrations', () => run(process.execPath, ['scripts/check-migrations.js'])],
  ['Dependencies', () => run(process.execPath, ['scripts/check-root-dependencies.js'])],
  ['Unit and API tests', () => run('vitest', ['run'])],
  ['Build', () => build()],
  ['Size budgets', () => run('size-limit', [])],
  ['Storybook', () => run('pnpm', ['--silent', '--filter', '@jazb/ui', 'build-storybook'])],
  ['Browser tests', () => run('playwright', ['test'])],
];

install();
ensureBrowser();
for (const [name, check] of checks) {
  console.log(`\n── ${name}`);
  const startedAt = Date.now();
  check();
  console.log(`── ${name}: passed in ${Math.round((Date.now() - startedAt) / 1000)} s`);
}
