import { readFileSync } from 'node:fs';
import ts from 'typescript';
import type { Plugin } from 'vite';

/** Writes a script that imports nothing as ES5, which Vite cannot. */
export function loader(path: string, fileName: string): Plugin {
  return {
    name: 'jazb:loader',
    generateBundle(): void {
      const { outputText } = ts.transpileModule(readFileSync(path, 'utf8'), {
        compilerOptions: { target: ts.ScriptTarget.ES5, removeComments: true },
      });
      // Merged with other scripts, it must neither continue the one in front nor make the rest strict.
      const source = `;${outputText.replace('"use strict";', '').replace(/^\s+/gm, '')}`;
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
