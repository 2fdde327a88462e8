export const fontFamily = 'JazbVazirmatn';

// Published widgets ask any later server for this file, so the name must stay served.
const fontPath = '/embed/vazirmatn-33.woff2';

/** A shadow root ignores `@font-face`, so the font joins the document under a name of our own. */
export function addFont(host: string): void {
  let isAdded = false;
  document.fonts.forEach(({ family, status }) => {
    isAdded ||= family === fontFamily && status !== 'error';
  });
  if (isAdded) return;
  const source = `url(${JSON.stringify(host + fontPath)})`;
  document.fonts.add(new FontFace(fontFamily, source, { weight: '100 900', display: 'swap' }));
}
