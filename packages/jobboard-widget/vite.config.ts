import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { widgetConfig } from '../../tooling/widget/config.ts';
import { loader } from '../../tooling/widget/loader.ts';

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

export default widgetConfig({
  root: import.meta.dirname,
  script: {
    fileName: 'jobboard-runner.js',
    plugins: [font, loader(`${import.meta.dirname}/src/loader.ts`, 'jobboard.js')],
  },
  otherModules: ['apply-form', 'form-preview'],
  typed:
    'src/{index,options,events,apply-form,apply-form-options,form-preview,form-preview-options}.ts',
});
