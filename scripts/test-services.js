// `npm run test:services`: the API tests again, on the services that production uses.
import { startPostgres } from './lib/postgres.js';
import { run } from './lib/run.js';
import { install } from './lib/set-up.js';

install();
run('vitest', ['run', '--project', 'server', ...process.argv.slice(2)], {
  env: { TEST_DATABASE_URL: await startPostgres() },
});
