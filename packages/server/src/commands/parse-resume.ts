import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { readResume } from '../platform/reading/read-resume';
import { StartupError } from '../platform/settings';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** `npm run` moves to the project's root, and says where the command was typed. */
function pathOf(file: string): string {
  const typedIn = process.env.npm_lifecycle_event === 'jazb' ? process.env.INIT_CWD : undefined;
  return resolve(typedIn ?? '.', file);
}

export async function parseResume(files: string[]): Promise<void> {
  if (files.length === 0) throw new StartupError('Usage: jazb parse-resume FILE…');
  // Whoever reads our output may have had enough, as `head` does.
  process.stdout.on('error', () => process.exit());
  for (const file of files) {
    try {
      const { status, firstName, lastName, mobile, email, text } = await readResume(
        createReadStream(pathOf(file)),
      );
      console.log(JSON.stringify({ file, status, firstName, lastName, mobile, email, text }));
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      console.error(`Cannot read ${file}: ${causes[code] ?? message}`);
      process.exitCode = 1;
    }
  }
}
