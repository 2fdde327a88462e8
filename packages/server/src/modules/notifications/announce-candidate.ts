// What those who see a job are told of a candidate's own doing.
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { subscribe } from '../../platform/queue/task';
import { readersOf } from '../jobs/job-readers';
import { jobs } from '../jobs/tables';
import { fullName } from '../members/full-name';
import { resumeMoved, resumeReceived } from '../resumes/events';
import { resumes } from '../resumes/tables';
import { type Notice, notifyMembers } from './notify-members';

async function tellReaders(
  scope: CompanyScope,
  resumeId: number,
  about: Pick<Notice, 'event' | 'occasion'>,
  wordsFor: (name: string, title: string) => MessageDescriptor,
): Promise<void> {
  const [row] = await scope.db
    .select({ resume: resumes, job: jobs })
    .from(resumes)
    .innerJoin(jobs, eq(jobs.id, resumes.jobId))
    .where(eq(resumes.id, resumeId));
  if (!row) return;
  const { resume, job } = row;
  const readerIds = (await readersOf(scope, job)).map(({ id }) => id);
  await notifyMembers(scope, readerIds, {
    ...about,
    resumeId,
    url: `/resumes/detail?resumeId=${resumeId}`,
    text: (i18n) => i18n._(wordsFor(fullName(resume), job.title)),
  });
}

export const announceApplication = subscribe(
  resumeReceived,
  'announce-application',
  ({ database }, { companyId, resumeId }) =>
    database.asCompany(companyId, (scope) =>
      tellReaders(
        scope,
        resumeId,
        { event: 'applicationReceived', occasion: `applied:${resumeId}` },
        (name, title) => msg`${name} applied for “${title}”`,
      ),
    ),
);

export const announceWithdrawal = subscribe(
  resumeMoved,
  'announce-withdrawal',
  async ({ database }, { companyId, resumeId, movedAt }) => {
    await database.asCompany(companyId, (scope) =>
      tellReaders(
        scope,
        resumeId,
        { event: 'candidateWithdrew', occasion: `withdrew:${resumeId}:${movedAt}` },
        (name, title) => msg`${name} withdrew from “${title}”`,
      ),
    );
  },
  ({ isWithdrawal }) => Boolean(isWithdrawal),
);
