import type { Right } from '@jazb/core/access';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { imageUrl } from '../images/images';
import { rightsOf } from '../roles/rights-of';
import { roles } from '../roles/tables';
import { fullName } from './full-name';
import { users } from './tables';

export interface Colleague {
  id: number;
  name: string;
  img: string | null;
  post: string | null;
  roleName: string;
  rights: readonly Right[];
  hasAllJobs: boolean;
  canMoveResumes: boolean;
  canEditJobs: boolean;
  canInterview: boolean;
  canReviewRequests: boolean;
}

export async function listColleagues({ db }: CompanyScope): Promise<Colleague[]> {
  const rows = await db.select().from(users).innerJoin(roles, eq(roles.id, users.roleId));
  return rows
    .map(({ users: user, roles: role }) => ({
      id: user.id,
      name: fullName(user),
      img: imageUrl(user.photoKey),
      canEditJobs: rightsOf(role).includes('jobs.edit'),
      canInterview: rightsOf(role).includes('resumes.view'),
      canReviewRequests: rightsOf(role).includes('requests.view'),
      post: user.post,
      roleName: role.name,
      rights: rightsOf(role),
      hasAllJobs: rightsOf(role).includes('jobs.all'),
      canMoveResumes: rightsOf(role).includes('resumes.move'),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'fa'));
}
