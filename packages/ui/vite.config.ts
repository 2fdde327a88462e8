import { mergeConfig } from 'vite';
import { baseConfig, libraryConfig } from '../../tooling/vite.ts';

export default mergeConfig(
  baseConfig(),
  libraryConfig(import.meta.dirname, ['src/index.ts', 'src/embed/index.ts']),
);
