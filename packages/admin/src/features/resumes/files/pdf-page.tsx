import { Callout, styled, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useWidthInView } from './use-width-in-view';

const a4Ratio = 210 / 297;

// pdf.js positions the text's spans, and sizes them through these variables.
const Paper = styled('div', {
  position: 'relative',
  overflow: 'hidden',
  direction: 'ltr',
  backgroundColor: 'white',
  boxShadow: '0 0 0 1px $colors$border, $shadows$sm',
  '& canvas': { position: 'absolute', inset: 0, width: '100%', height: '100%' },
  '& > div': {
    position: 'absolute',
    inset: '50% auto auto 50%',
    lineHeight: 1,
    textAlign: 'initial',
    forcedColorAdjust: 'none',
  },
  '& span, & br': {
    position: 'absolute',
    color: 'transparent',
    fontSize: 'calc(var(--total-scale-factor) * var(--min-font-size, 1) * var(--font-height, 0px))',
    whiteSpace: 'pre',
    cursor: 'text',
    transform:
      'rotate(var(--rotate, 0deg)) scaleX(var(--scale-x, 1)) scale(calc(1 / var(--min-font-size, 1)))',
    transformOrigin: '0 0',
    '&::selection': { backgroundColor: 'color-mix(in srgb, $colors$focus 30%, transparent)' },
  },
});

/** Drawn only while near the screen, so a long document costs a few canvases. */
export function PdfPage({ pdf, number }: { pdf: PDFDocumentProxy; number: number }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const paper = useRef<HTMLDivElement>(null);
  const width = useWidthInView(paper);
  const [aspectRatio, setAspectRatio] = useState(a4Ratio);
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    if (!width) return paper.current?.replaceChildren();
    const leaving = new AbortController();
    async function draw(): Promise<void> {
      const [page, { drawPage }] = await Promise.all([pdf.getPage(number), import('./pdf-engine')]);
      leaving.signal.throwIfAborted();
      const size = page.getViewport({ scale: 1 });
      setAspectRatio(size.width / size.height);
      // The old picture stays, stretched, until the new one is whole.
      const layers = await drawPage(page, width, leaving.signal);
      if (!leaving.signal.aborted) paper.current?.replaceChildren(...layers);
    }
    draw().catch(() => setHasFailed(!leaving.signal.aborted));
    return () => leaving.abort();
  }, [pdf, number, width]);

  const [page, total] = [format.number(number), format.number(pdf.numPages)];
  if (hasFailed) return <Callout tone="warning">{t`Page ${page} could not be shown.`}</Callout>;
  return (
    <Paper
      ref={paper}
      role="group"
      aria-label={t`Page ${page} of ${total}`}
      style={{ aspectRatio }}
    />
  );
}
