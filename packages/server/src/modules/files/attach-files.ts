import { and, inArray, isNull, ne } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { TaskName } from '../../platform/queue/task-name';
import { claimUploads, type Upload } from '../../platform/storage/uploads';
import { attachmentField, files } from './tables';

/** `text` is given when the file has been read already. */
export type ResumeUpload = Upload & { text?: string };

export const readFileTask: TaskName<{ companyId: number; fileId: number }> = {
  name: 'read-file',
  lane: 'reading',
};

async function insertFiles(
  scope: CompanyScope,
  rows: (typeof files.$inferInsert)[],
): Promise<number[]> {
  if (rows.length === 0) return [];
  const inserted = await scope.db
    .insert(files)
    .values(rows)
    .returning({ id: files.id, textStatus: files.textStatus });
  for (const { id } of inserted.filter(({ textStatus }) => textStatus === 'waiting')) {
    await scope.enqueue(readFileTask, { companyId: scope.companyId, fileId: id });
  }
  return inserted.map(({ id }) => id);
}

function readingOf({ text, suffix }: ResumeUpload): Partial<typeof files.$inferInsert> {
  if (text) return { text, textStatus: 'parsed' };
  return { text: null, textStatus: ['pdf', 'docx'].includes(suffix) ? 'waiting' : null };
}

export async function attachFiles(
  scope: CompanyScope,
  owner: { resumeId: number; submissionId?: number; uploaderId?: number },
  uploads: ResumeUpload[],
): Promise<number[]> {
  if (uploads.length === 0) return [];
  await claimUploads(scope, uploads);
  return insertFiles(
    scope,
    uploads.map((upload) => ({
      ...upload,
      ...owner,
      ...readingOf(upload),
      storageKey: upload.key,
    })),
  );
}

/** Gives each copy the files that its original was sent with. The bytes are shared. */
export async function copyFiles(scope: CompanyScope, copyIdOf: Map<number, number>): Promise<void> {
  const originals = await scope.db
    .select()
    .from(files)
    .where(
      and(
        inArray(files.resumeId, [...copyIdOf.keys()]),
        isNull(files.submissionId),
        ne(files.field, attachmentField),
      ),
    )
    .orderBy(files.id);
  await insertFiles(
    scope,
    originals.map(({ id: _id, ...file }) => ({
      ...file,
      resumeId: copyIdOf.get(file.resumeId) as number,
    })),
  );
}
