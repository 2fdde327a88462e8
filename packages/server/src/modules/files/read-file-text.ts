import { and, eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { Task } from '../../platform/queue/task';
import { type Reading, readResume } from '../../platform/reading/read-resume';
import { markBoardChanged } from '../jobs/board-version';
import { derivedColumns } from '../resumes/derived-columns';
import { type ResumeRecord, resumes } from '../resumes/tables';
import { indexResumes } from '../search/index-resumes';
import { readFileTask } from './attach-files';
import { files } from './tables';

/** Gives a resume that came with only a file a headline and a degree. Nothing typed is replaced. */
async function fillRecords(
  { db }: CompanyScope,
  resume: ResumeRecord,
  { records: read }: Reading,
): Promise<void> {
  if (Object.keys(resume.records).length > 0 || Object.values(read).flat().length === 0) return;
  const degreeIds = (read.education ?? []).map(({ degreeId }) => Number(degreeId));
  const filled = {
    records: read,
    degreeId: resume.degreeId ?? (Math.max(0, ...degreeIds) || null),
  };
  await db
    .update(resumes)
    .set({ ...filled, ...derivedColumns({ ...resume, ...filled }), hasRecordsFromFile: true })
    .where(eq(resumes.id, resume.id));
}

export const readFileText: Task<{ companyId: number; fileId: number }> = {
  ...readFileTask,
  async run({ database, storage }, { companyId, fileId }) {
    const isWaiting = and(eq(files.id, fileId), eq(files.textStatus, 'waiting'));
    const waiting = async ({
      db,
    }: CompanyScope): Promise<
      { files: typeof files.$inferSelect; resumes: ResumeRecord } | undefined
    > =>
      (
        await db
          .select()
          .from(files)
          .innerJoin(resumes, eq(resumes.id, files.resumeId))
          .where(isWaiting)
      )[0];
    const before = await database.asCompany(companyId, waiting);
    if (!before) return;
    const reading = await readResume(await storage.read(before.files.storageKey));

    await database.asCompany(companyId, async (scope) => {
      await markBoardChanged(scope, before.resumes.jobId);
      const current = await waiting(scope);
      if (!current) return;
      const { files: file, resumes: resume } = current;
      await scope.db
        .update(files)
        .set({ text: reading.text || null, textStatus: reading.status })
        .where(isWaiting);
      if (file.field === 'file' && !file.submissionId) await fillRecords(scope, resume, reading);
      await indexResumes(scope, [resume.id]);
    });
  },
};
