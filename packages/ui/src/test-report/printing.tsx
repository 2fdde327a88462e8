import { useLingui } from '@lingui/react/macro';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../actions/button';
import { lightColors } from '../theme/tokens';

const lightTheme = Object.entries(lightColors)
  .map(([name, colour]) => `--colors-${name}: ${colour};`)
  .join('');

/** Only the content is printed, light whatever the theme, and with the charts' fills. */
const onPaper = `
  @page { size: A4; margin: 14mm; }
  html:root { ${lightTheme} --colors-canvas: #fff; --shadows-sm: none; color-scheme: light !important; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  body { font-size: 13px !important; }
  body :is(aside, header, main > button, [href='#content'], [data-screen-only]) { display: none !important; }
  main > * { max-width: none !important; padding: 0 !important; gap: 12px !important; zoom: 0.92; }
  :has(> main) { min-height: 0 !important; }
  tr { break-inside: avoid; }
`;

/** While it is on a page, the browser's own print command gives the same result. */
export function PrintButton(): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <style media="print">{onPaper}</style>
      <Button data-screen-only icon={<Printer />} onClick={() => window.print()}>{t`Print`}</Button>
    </>
  );
}
