import type { Plugin } from 'vite';

const patches: [RegExp, string][] = [
  // A span's ActualText, where Chromium and LibreOffice put the true letters of many glyphs.
  [
    /(\w+\[1\]instanceof \w+\?\w+\[1\])\.get\("MCID"\):null\]/,
    '$1.get("MCID"):null,$1.get("ActualText"):null]',
  ],
  // An embedded font as the file holds it, before pdf.js rewrites its table of letters.
  [/checkAndRepair\(\w+,(\w+),(\w+)\)\{/, '$&globalThis.onEmbeddedFont?.($2,$1.peekBytes());'],
];

/** pdf.js drops two things that Persian needs, so it is bundled and made to pass them on. */
export function patchPdfjs(): Plugin {
  return {
    name: 'jazb:patch-pdfjs',
    transform: {
      filter: { id: /unpdf\/dist\/pdfjs\.mjs$/ },
      handler(source) {
        const code = patches.reduce((patched, [place, replacement]) => {
          if (!place.test(patched)) this.error(`pdf.js no longer matches ${place}.`);
          return patched.replace(place, replacement);
        }, source);
        return { code, map: { mappings: '' } };
      },
    },
  };
}
