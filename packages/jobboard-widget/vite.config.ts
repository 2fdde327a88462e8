import { readFileSync } from 'node:fs';
import { build, mergeConfig, type Plugin, type UserConfig } from 'vite';
import dts from 'vite-plugin-dts';
import { baseConfig, candidateBrowsers } from '../../tooling/vite.ts';
import { packMessages } from './pack-messages.ts';

// The cut without Latin letters is less than half the size, and phones have good ones already.
const fontFiles = {
  'vazirmatn-33.woff2': 'misc/Non-Latin/fonts/webfonts/Vazirmatn-NL[wght].woff2',
  'vazirmatn-license.txt': 'OFL.txt',
};

const font: Plugin = {
  name: 'jazb:font',
  generateBundle(): void {
    for (const [fileName, path] of Object.entries(fontFiles)) {
      const source = readFileSync(`${import.meta.dirname}/node_modules/vazirmatn/${path}`);
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

function selfContained(config: UserConfig): UserConfig {
  const shared: UserConfig = {
    root: import.meta.dirname,
    plugins: [packMessages()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { target: candidateBrowsers },
  };
  return mergeConfig(mergeConfig(baseConfig(), shared), config);
}

const script = selfContained({
  plugins: [font],
  build: {
    outDir: 'dist/embed',
    lib: { entry: 'src/script.ts', formats: ['iife'], name: 'jazb', fileName: () => 'jobboard.js' },
    // Plugins merge scripts into one file. The wrapper keeps "use strict" off the neighbours, and
    // its semicolon ends the one in front.
    rolldownOptions: { output: { strict: true, postBanner: ';(function(){', postFooter: '})();' } },
  },
});

// The script has its own entry and format, so it takes a build of its own.
const thenScript: Plugin = {
  name: 'jazb:embed-script',
  async writeBundle(): Promise<void> {
    await build({ ...script, configFile: false });
  },
};

export default selfContained({
  plugins: [dts({ entryRoot: 'src', include: ['src/{index,options,events}.ts'] }), thenScript],
  build: { lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' } },
});
