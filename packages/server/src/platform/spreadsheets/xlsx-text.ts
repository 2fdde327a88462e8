import { tooMuchContent, unreadable } from './unreadable';
import { excelLimits } from './workbook';
import type { Parts, XmlListener } from './xlsx-parts';

const sharedLimits = { bytes: 100 * 1024 * 1024, count: 2_000_000 };

/** Gathers one value from its runs of text, leaving out formulas and pronunciation guides. */
export function textGatherer(): Required<XmlListener> & { take(): string } {
  let gathered = '';
  let isInValue = false;
  let isInGuide = false;
  return {
    open(name) {
      if (name === 'rPh') isInGuide = true;
      isInValue = !isInGuide && (name === 't' || name === 'v');
    },
    text(text) {
      if (isInValue && gathered.length <= excelLimits.cellLength) gathered += text;
    },
    close(name) {
      if (name === 'rPh') isInGuide = false;
      isInValue = false;
    },
    take() {
      const text = gathered;
      gathered = '';
      // The format's own escape, for characters that XML cannot hold.
      return text.replace(/_x([\da-f]{4})_/gi, (_, code) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
    },
  };
}

/** The texts that cells refer to by number. One buffer holds them in a fraction of the memory. */
export async function readSharedTexts(
  parts: Parts,
  path: string | undefined,
): Promise<(index: number) => string> {
  const size = path ? parts.sizeOf(path) : 0;
  if (!path || size === 0) return () => '';
  if (size > sharedLimits.bytes) throw unreadable(tooMuchContent);

  const store = Buffer.alloc(size);
  const ends: number[] = [];
  const gatherer = textGatherer();
  await parts.read(path, {
    ...gatherer,
    close(name) {
      gatherer.close(name);
      if (name !== 'si') return;
      const start = ends.at(-1) ?? 0;
      ends.push(start + store.write(gatherer.take(), start));
      if (ends.length > sharedLimits.count) throw unreadable(tooMuchContent);
    },
  });
  return (index) => store.toString('utf8', ends[index - 1] ?? 0, ends[index] ?? 0);
}
