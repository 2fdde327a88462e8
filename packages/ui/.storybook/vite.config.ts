import { mergeConfig, type UserConfig } from 'vite';
import { baseConfig } from '../../../tooling/vite.ts';

const quietBuild: UserConfig = {
  build: {
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      // Radix marks every module "use client", which means nothing outside a server framework.
      onLog: (level, log, report) => {
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
      },
    },
  },
};

export default mergeConfig(baseConfig(), quietBuild);
