import { readFileSync } from 'node:fs';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { widgetConfig } from '../../tooling/widget/config.ts';

const embed = `${import.meta.dirname}/src/embed`;

// Vite cannot write ES5.
const loader: Plugin = {
  name: 'jazb:loader',
  generateBundle(): void {
    const { outputText } = ts.transpileModule(readFileSync(`${embed}/loader.ts`, 'utf8'), {
      compilerOptions: { target: ts.ScriptTarget.ES5, removeComments: true },
    });
    // Merged with other scripts, it must neither continue the one in front nor make the rest strict.
    const source = `;${outputText.replace('"use strict";', '').replace(/^\s+/gm, '')}`;
    this.emitFile({ type: 'asset', fileName: 'test.js', source });
  },
};

export default widgetConfig({
  root: import.meta.dirname,
  script: { fileName: 'test-runner.js', plugins: [loader] },
  typed: 'src/{index,options,events}.ts',
});
