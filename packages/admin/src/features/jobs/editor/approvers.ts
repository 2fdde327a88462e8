import type { Colleague } from '../../../shared/catalogue';
import type { JobValues } from './job-values';

type Team = JobValues['users'];

/** An approver must be able to move the job's resumes, so choosing one puts them on the team. */
export function withApprovers(team: Team, approvers: Colleague[]): Team {
  const ids = approvers.filter(({ hasAllJobs }) => !hasAllJobs).map(({ id }) => id);
  const newcomers = ids.filter((id) => !team.some(({ userId }) => userId === id));
  return [
    ...team.map((member): Team[number] =>
      ids.includes(member.userId) && !member.accessLevels.includes('review')
        ? { ...member, accessLevels: [...member.accessLevels, 'review'] }
        : member,
    ),
    ...newcomers.map((userId): Team[number] => ({ userId, accessLevels: ['view', 'review'] })),
  ];
}
