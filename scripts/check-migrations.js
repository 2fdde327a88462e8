// Fails when the tables have changed and no migration says so.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/run.js';

const server = join(root, 'packages/server');
// A copy, so that the check writes nothing that could be committed.
const copy = '.cache/migrations';
rmSync(join(server, copy), { recursive: true, force: true });
cpSync(join(server, 'migrations'), join(server, copy), { recursive: true });

const output = execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate'], {
  cwd: server,
  encoding: 'utf8',
  env: { ...process.env, MIGRATIONS_FOLDER: copy },
});
if (!output.includes('No schema changes')) {
  console.error(
    'The tables differ from the migrations. Run `npm run migration -- --name what-changed`.',
  );
  process.exit(1);
}
