import { unzipSync } from 'fflate';
import type { Line } from '../line';
import { readPart } from './read-part';
import { readStyleSizes } from './style-sizes';

const partName = /^word\/(header|document|footer|styles)\d*\.xml$/;
const largestText = 40 * 1024 * 1024;

/** Only the parts that hold text are unpacked, and never past the size that they declare. */
function unpackParts(bytes: Buffer): [kind: string, xml: string][] {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!partName.test(name)) return false;
      size += originalSize;
      if (size > largestText) throw new Error('The document unpacks to too much.');
      return true;
    },
  });
  return Object.entries(files).map(([name, content]) => [
    partName.exec(name)?.[1] ?? '',
    new TextDecoder().decode(content),
  ]);
}

/** A ZIP file that is no Word document has no lines. */
export function readDocx(bytes: Buffer): Line[] {
  const parts = unpackParts(bytes);
  const xmlOf = (wanted: string): string[] => [
    ...new Set(parts.filter(([kind]) => kind === wanted).map(([, xml]) => xml)),
  ];
  const sizeOfStyle = readStyleSizes(xmlOf('styles')[0]);
  return ['header', 'document', 'footer']
    .flatMap(xmlOf)
    .flatMap((xml) => readPart(xml, sizeOfStyle));
}
