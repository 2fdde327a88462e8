import { cpSync } from 'node:fs';
import { join } from 'node:path';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import type { Plugin } from 'vite';

const folders = ['cmaps', 'iccs', 'standard_fonts', 'wasm'];

/** Copies what pdf.js fetches for scanned pages and for fonts that a PDF does not carry. */
export function pdfAssets(): Plugin {
  return {
    name: 'jazb:pdf-assets',
    writeBundle({ dir = 'dist' }) {
      for (const folder of folders) {
        const source = join(import.meta.dirname, 'node_modules/pdfjs-dist', folder);
        cpSync(source, join(dir, `assets/pdfjs-${pdfjs.version}`, folder), {
          recursive: true,
          // QuickJS runs the scripts inside a PDF, which we never do.
          filter: (path) => !/quickjs[^/]*$/i.test(path),
        });
      }
    },
  };
}
