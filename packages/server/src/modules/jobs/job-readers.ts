import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { invalid } from '../../platform/refusal';
import { findMember } from '../members/find-member';
import { fullName } from '../members/full-name';
import { type Colleague, listColleagues } from '../members/list-colleagues';
import { teamOf } from './job-team';
import type { JobRecord } from './tables';

type Place = Pick<JobRecord, 'id' | 'isPool'>;

/** The members who may see a job's resumes. */
export async function readersOf(scope: CompanyScope, job: Place): Promise<Colleague[]> {
  const team = await teamOf(scope, job.id);
  const isLetIn = ({ id, rights, hasAllJobs }: Colleague): boolean =>
    job.isPool
      ? rights.includes('pool.use')
      : hasAllJobs || team.some(({ userId }) => userId === id);
  const colleagues = await listColleagues(scope);
  return colleagues.filter((each) => each.rights.includes('resumes.view') && isLetIn(each));
}

/** Whoever is pointed at a resume must be able to open it. `field` is where to say that they cannot. */
export async function requireReaders(
  scope: CompanyScope,
  job: Place,
  memberIds: number[],
  field: string,
): Promise<void> {
  const readers = memberIds[0] ? await readersOf(scope, job) : [];
  const outsiderId = memberIds.find((memberId) => !readers.some(({ id }) => id === memberId));
  if (!outsiderId) return;
  const name = fullName(await findMember(scope, outsiderId));
  throw invalid({ [field]: msg`${name} has no access to this job's resumes` });
}
