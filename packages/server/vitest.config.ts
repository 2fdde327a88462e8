import { mergeConfig } from 'vitest/config';
import { baseConfig } from '../../tooling/vite.ts';

export default mergeConfig(baseConfig(), {
  test: {
    name: 'server',
    // The files share one running server, since PGlite takes seconds to start.
    isolate: false,
    fileParallelism: false,
    globalSetup: 'src/testing/global-setup.ts',
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    env: { TZ: 'America/Los_Angeles' },
  },
});
