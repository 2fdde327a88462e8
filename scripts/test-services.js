// `npm run test:services`: the API tests again, on the services that production uses.
import { startDovecot } from './lib/dovecot.js';
import { startPostgres } from './lib/postgres.js';
import { run } from './lib/run.js';
import { startSeaweedfs } from './lib/seaweedfs.js';
import { install } from './lib/set-up.js';

install();
// Only an exit stops the services, and a signal by itself is none.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));
run('vitest', ['run', '--project', 'server', ...process.argv.slice(2)], {
  env: {
    TEST_DATABASE_URL: await startPostgres(),
    ...(await startDovecot()),
    ...(await startSeaweedfs()),
  },
});
