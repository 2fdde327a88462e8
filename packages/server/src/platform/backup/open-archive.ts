import { crc32 } from 'node:zlib';
import { type Entry, openPromise } from 'yauzl';
import { StartupError } from '../settings';
import { filesFolder, type Manifest, manifestPath, manifestShape } from './manifest';

export interface Archive {
  manifest: Manifest;
  fileKeys: string[];
  /** Throws at the end of an entry that is not what was written. */
  bytesOf(path: string): AsyncIterable<Buffer>;
  linesOf(path: string): AsyncIterable<string>;
  close(): void;
}

export async function openArchive(file: string): Promise<Archive> {
  const damaged = (why: string): StartupError =>
    new StartupError(`${file} is not a whole Jazb backup: ${why}`);
  const blameTheFile = (error: Error): never => {
    throw error instanceof StartupError ? error : damaged(error.message);
  };
  const zip = await openPromise(file, { autoClose: false }).catch((error: NodeJS.ErrnoException) =>
    blameTheFile(error.syscall ? new StartupError(`Could not read ${file}: ${error.code}`) : error),
  );
  const entries = new Map<string, Entry>();

  async function* bytesOf(path: string): AsyncIterable<Buffer> {
    const entry = entries.get(path);
    if (!entry) throw damaged(`it has no ${path}.`);
    let sum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
    } catch (error) {
      throw damaged(`${path} is damaged (${Object(error).message}).`);
    }
    if (sum !== entry.crc32) throw damaged(`${path} is damaged.`);
  }

  async function* linesOf(path: string): AsyncIterable<string> {
    const decoder = new TextDecoder();
    let rest = '';
    for await (const chunk of bytesOf(path)) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
    }
    if (rest) yield rest;
  }

  async function readManifest(): Promise<Manifest> {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    let text = '';
    for await (const line of linesOf(manifestPath)) text += line;
    const found = JSON.parse(text);
    if (found?.format > 1) throw new StartupError(`${file} is from a newer Jazb. Upgrade first.`);
    const { data } = manifestShape.safeParse(found);
    if (!data) throw damaged(`its ${manifestPath} is another program's.`);
    return data;
  }

  const manifest = await readManifest().catch(blameTheFile);
  const fileKeys = [...entries.keys()]
    .filter((path) => path.startsWith(filesFolder))
    .map((path) => path.slice(filesFolder.length))
    .filter((key) => /^[\w-]+$/.test(key));
  if (fileKeys.length !== manifest.fileCount) throw damaged('some of its files are missing.');
  return { manifest, fileKeys, bytesOf, linesOf, close: () => zip.close() };
}
