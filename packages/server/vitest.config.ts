import { mergeConfig } from 'vitest/config';
import { baseConfig } from '../../tooling/vite.ts';

export default mergeConfig(baseConfig(), {
  test: {
    name: 'server',
    // A worker's files share one running server, since PGlite takes seconds to start.
    isolate: false,
    maxWorkers: 2,
    sequence: { groupOrder: 1 },
    // Two servers on one PostgreSQL would take each other's tasks, and run them on other settings.
    fileParallelism: !process.env.TEST_DATABASE_URL,
    globalSetup: 'src/testing/global-setup.ts',
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    env: { TZ: 'America/Los_Angeles' },
  },
});
