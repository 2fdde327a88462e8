import { mergeConfig } from 'vitest/config';
import { baseConfig } from '../../tooling/vite.ts';

export default mergeConfig(baseConfig(), {
  test: { name: 'jobboard-widget', environment: 'jsdom' },
});
