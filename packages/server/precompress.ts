import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

// Brotli's best takes seconds for a file this large, and none is on the way to a first screen.
const largeBytes = 400_000;

/** Writes a `.br` and a `.gz` beside every script and style sheet. */
export async function precompress(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const compress = async (path: string): Promise<void> => {
    const bytes = await readFile(path);
    const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > largeBytes ? 9 : 11 };
    await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
    await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  };
  await Promise.all(
    names.filter((name) => /\.(m?js|css)$/.test(name)).map((name) => compress(join(folder, name))),
  );
}
