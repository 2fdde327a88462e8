// An XLSX file is a zip of XML parts. Each is read as a stream, within bounds.
import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise } from 'yauzl';
import { Refusal } from '../refusal';
import { damaged, tooMuchContent, unreadable } from './unreadable';

const megabyte = 1024 * 1024;
const bounds = {
  parts: 5000,
  partBytes: 200 * megabyte,
  /** A real sheet shrinks some ten to thirty times. */
  compressionRatio: 150,
  charactersBetweenTags: megabyte,
  depth: 64,
};

/** Names come without their namespace prefix, which differs from one program to the next. */
export interface XmlListener {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Parts {
  /** Unpacked bytes; 0 for a part that is not there. */
  sizeOf(path: string): number;
  /** Pauses after each piece, so that the caller can hand on what the listener has gathered. */
  stream(path: string, listener: XmlListener): AsyncIterable<void>;
  read(path: string, listener: XmlListener): Promise<void>;
}

function asRefusal(error: unknown): never {
  throw error instanceof Refusal ? error : unreadable(damaged);
}

function boundedParser(listener: XmlListener): { write(xml: string): void; end(): void } {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  let sinceTag = 0;
  parser.on('opentag', ({ name, attributes }) => {
    sinceTag = 0;
    if (++depth > bounds.depth) throw unreadable(damaged);
    listener.open?.(localName(name), attributes);
  });
  parser.on('text', (text) => listener.text?.(text));
  parser.on('cdata', (text) => listener.text?.(text));
  parser.on('closetag', ({ name }) => {
    depth--;
    listener.close?.(localName(name));
  });
  return {
    write(xml) {
      sinceTag += xml.length;
      if (sinceTag > bounds.charactersBetweenTags) throw unreadable(tooMuchContent);
      parser.write(xml);
    },
    end: () => void parser.close(),
  };
}

/** The zip reader stops at an entry's declared size, so the declaration can be trusted. */
function isBomb({ uncompressedSize, compressedSize }: Entry): boolean {
  const honestSize = Math.max(megabyte, compressedSize * bounds.compressionRatio);
  return uncompressedSize > Math.min(honestSize, bounds.partBytes);
}

export async function openParts(bytes: Buffer): Promise<Parts> {
  const zip = await fromBufferPromise(bytes).catch(asRefusal);
  if (zip.entryCount > bounds.parts) throw unreadable(tooMuchContent);
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  } catch (error) {
    asRefusal(error);
  }

  async function* stream(path: string, listener: XmlListener): AsyncIterable<void> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) throw unreadable(damaged);
    if (isBomb(entry)) throw unreadable(tooMuchContent);
    const parser = boundedParser(listener);
    const decoder = new TextDecoder();
    try {
      for await (const piece of await zip.openReadStreamPromise(entry)) {
        parser.write(decoder.decode(piece, { stream: true }));
        yield;
      }
      parser.end();
    } catch (error) {
      asRefusal(error);
    }
  }

  return {
    sizeOf: (path) => entries.get(path.toLowerCase())?.uncompressedSize ?? 0,
    stream,
    async read(path, listener) {
      for await (const _piece of stream(path, listener));
    },
  };
}
