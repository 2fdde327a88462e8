import { readFileSync } from 'node:fs';
import { build, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { baseConfig, candidateBrowsers, declarations } from '../../tooling/vite.ts';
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

const formPreview = selfContained({
  build: {
    emptyOutDir: false,
    lib: { entry: 'src/form-preview.ts', formats: ['es'], fileName: 'form-preview' },
  },
});

// Messages are packed into one file, so each entry takes a build of its own.
const thenTheOthers: Plugin = {
  name: 'jazb:other-entries',
  async writeBundle(): Promise<void> {
    for (const config of [script, formPreview])
      await build({ ...config, configFile: false, logLevel: 'warn' });
  },
};

export default selfContained({
  plugins: [
    declarations({
      include: ['src/{index,options,events,form-preview,form-preview-options}.ts'],
    }),
    thenTheOthers,
  ],
  build: { lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' } },
});
