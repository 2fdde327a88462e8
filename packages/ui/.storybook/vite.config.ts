import { mergeConfig } from 'vite';
import { baseConfig } from '../../../tooling/vite.ts';

export default mergeConfig(baseConfig(), { build: { chunkSizeWarningLimit: 2000 } });
