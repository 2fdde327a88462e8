import { defineConfig } from 'vitest/config';

export default defineConfig({
  // By default it leaves a core free, which on two cores means one worker.
  test: { projects: ['packages/*/vitest.config.ts'], maxWorkers: '100%' },
});
