import { mergeConfig } from 'vitest/config';
import { baseConfig } from '../../tooling/vite.ts';

export default mergeConfig(baseConfig(), {
  test: {
    name: 'ui',
    environment: 'jsdom',
    setupFiles: ['src/testing/setup.ts'],
    testTimeout: 30_000,
  },
});
