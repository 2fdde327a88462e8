import { PassThrough, Readable } from 'node:stream';
import { tehranToday } from '@jazb/core';
import type { I18n } from '@lingui/core';
import { eq } from 'drizzle-orm';
import { ZipFile } from 'yazl';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { FileReply } from '../../platform/http/route';
import type { Storage } from '../../platform/storage/storage';
import { audit } from '../audit-log/audit';
import { companies } from '../company/tables';
import { files } from '../files/tables';
import { images } from '../images/tables';
import { resumes } from '../resumes/tables';
import type { AsMember } from '../spreadsheets/as-session';
import { resumeSheet } from '../spreadsheets/export-resumes';
import { testImages } from '../tests/tables';
import { ticketFiles } from '../tickets/tables';
import { exportedTables, linesOf } from './exported-tables';

interface StoredFile {
  path: string;
  key: string;
  /** A resume's file, which may be erased while the archive is being read. */
  id?: number;
}

/** A name comes from a candidate, and must stay one file's name wherever it is unpacked. */
function safeName(name: string): string {
  return [...name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')].slice(-80).join('');
}

async function storedFiles({ db }: MemberScope): Promise<StoredFile[]> {
  const { id, resumeId, name, storageKey: key } = files;
  const ofResumes = await db.select({ id, resumeId, name, key }).from(files).orderBy(id);
  const pictures = [
    ...(await db.select({ key: images.key }).from(images)),
    ...(await db.select({ key: testImages.key }).from(testImages)),
  ];
  const ofTickets = await db.select().from(ticketFiles).orderBy(ticketFiles.id);
  return [
    ...ofResumes.map((file) => ({
      ...file,
      path: `files/${file.resumeId}/${file.id}-${safeName(file.name)}`,
    })),
    ...ofTickets.map((file) => ({
      key: file.storageKey,
      path: `tickets/${file.ticketId}/${file.id}-${safeName(file.name)}`,
    })),
    ...pictures.map((picture) => ({ ...picture, path: `images/${picture.key}` })),
  ];
}

/** Made as it is downloaded. If any part fails the stream does, so half never passes for whole. */
export async function writeArchive(
  asMember: AsMember,
  storage: Storage,
  i18n: I18n,
): Promise<FileReply> {
  const { slug, tables, stored, resumeIds } = await asMember(async (scope) => {
    await audit(scope, 'companyExported');
    return {
      slug: (await one(scope.db.select().from(companies))).slug,
      tables: await exportedTables(scope),
      stored: await storedFiles(scope),
      resumeIds: await scope.db.select({ id: resumes.id }).from(resumes).orderBy(resumes.id),
    };
  });

  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  let current: Readable | undefined;
  function add(path: string, compress: boolean, read: () => AsyncIterable<unknown>): void {
    zip.addReadStreamLazy(path, { compress }, (begin) => {
      current = Readable.from(read(), { objectMode: false });
      begin(
        null,
        current.on('error', (error) => output.destroy(error)),
      );
    });
  }

  add('resumes.xlsx', false, async function* () {
    yield* (
      await resumeSheet(
        asMember,
        resumeIds.map(({ id }) => id),
        i18n,
      )
    ).content;
  });
  for (const table of tables) add(`data/${table.name}.jsonl`, true, () => linesOf(asMember, table));
  for (const { path, key, id } of stored) {
    add(path, false, async function* () {
      const isKept = !id || (await asMember(async ({ db }) => db.$count(files, eq(files.id, id))));
      if (isKept) yield* await storage.read(key);
    });
  }
  zip.end();

  return {
    content: output.on('close', () => current?.destroy()),
    name: `jazb-${slug}-${tehranToday()}.zip`,
    type: 'application/zip',
    isDownload: true,
  };
}
