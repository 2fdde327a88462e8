import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { subscribe } from '../../platform/queue/task';
import { readersOf } from '../jobs/job-readers';
import { jobs } from '../jobs/tables';
import { fullName } from '../members/full-name';
import { resumes } from '../resumes/tables';
import { testAnswered } from '../sittings/events';
import { testOf } from '../sittings/sitting-state';
import { sittings } from '../sittings/tables';
import { titleOf } from '../tests/find-test';
import { notifyMembers } from './notify-members';

/** Tells whoever sent the test, and the resume's assignee. */
export const announceTestAnswered = subscribe(
  testAnswered,
  'announce-test',
  ({ database }, { companyId, sittingId }) =>
    database.asCompany(companyId, async (scope) => {
      const [row] = await scope.db
        .select({ sitting: sittings, resume: resumes, job: jobs })
        .from(sittings)
        .innerJoin(resumes, eq(resumes.id, sittings.resumeId))
        .innerJoin(jobs, eq(jobs.id, resumes.jobId))
        .where(eq(sittings.id, sittingId));
      if (!row) return;
      const { sitting, resume, job } = row;
      const [test, name] = [await testOf(scope, sitting), fullName(resume)];
      const readerIds = (await readersOf(scope, job)).map(({ id }) => id);
      await notifyMembers(
        scope,
        readerIds.filter((id) => id === sitting.senderId || id === resume.assigneeId),
        {
          event: 'testAnswered',
          occasion: `test-answered:${sittingId}`,
          resumeId: resume.id,
          url: `/resumes/detail?resumeId=${resume.id}&tab=tests`,
          text(i18n) {
            const title = titleOf(test, i18n);
            return i18n._(msg`${name} has answered “${title}”`);
          },
        },
      );
    }),
);
