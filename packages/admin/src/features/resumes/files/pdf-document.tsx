import { PageLoader, Stack } from '@jazb/ui';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { Problem } from './file-problem';
import { PdfPage } from './pdf-page';

/** All of it at once, because the link may have expired by the time a late page is reached. */
async function readBytes(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The file answered ${response.status}.`);
  return response.arrayBuffer();
}

async function open(url: string, signal: AbortSignal): Promise<PDFDocumentProxy | Problem> {
  const [bytes, { openPdf }] = await Promise.all([readBytes(url, signal), import('./pdf-engine')]);
  signal.throwIfAborted();
  const task = openPdf(bytes);
  signal.addEventListener('abort', () => task.destroy());
  return task.promise.catch((error: Error): Problem => {
    if (error.name === 'PasswordException') return 'locked';
    // pdf.js gives a name of this kind to whatever goes wrong inside a document.
    return error.name.endsWith('Exception') ? 'broken' : 'unreachable';
  });
}

interface PdfDocumentProps {
  url: string;
  onProblem: (problem: Problem) => void;
}

export function PdfDocument({ url, onProblem }: PdfDocumentProps): ReactElement {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const report = useEffectEvent(onProblem);

  useEffect(() => {
    const leaving = new AbortController();
    open(url, leaving.signal)
      .catch((): Problem => 'unreachable')
      .then((result) => {
        if (leaving.signal.aborted) return;
        if (typeof result === 'string') report(result);
        else setPdf(result);
      });
    return () => {
      leaving.abort();
      setPdf(undefined);
    };
  }, [url]);

  if (!pdf) return <PageLoader />;
  const numbers = Array.from({ length: pdf.numPages }, (_, index) => index + 1);
  return (
    <Stack gap={3}>
      {numbers.map((number) => (
        <PdfPage key={number} pdf={pdf} number={number} />
      ))}
    </Stack>
  );
}
