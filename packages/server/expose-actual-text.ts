import type { Plugin } from 'vite';

const markedContentArguments = /(\w+\[1\]instanceof \w+\?\w+\[1\])\.get\("MCID"\):null\]/;

/**
 * Chromium, Google Docs and LibreOffice put the true letters of many Persian glyphs in a span's
 * ActualText, which pdf.js drops. So pdf.js is bundled, and made to pass it on.
 */
export function exposeActualText(): Plugin {
  return {
    name: 'jazb:expose-actual-text',
    transform: {
      filter: { id: /unpdf\/dist\/pdfjs\.mjs$/ },
      handler(code) {
        if (!markedContentArguments.test(code)) this.error('pdf.js no longer matches its patch.');
        const patched = code.replace(
          markedContentArguments,
          '$1.get("MCID"):null,$1.get("ActualText"):null]',
        );
        return { code: patched, map: { mappings: '' } };
      },
    },
  };
}
