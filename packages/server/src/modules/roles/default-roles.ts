import { grantableRights, type Right } from '@jazb/core/access';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { roles } from './tables';

interface DefaultRole {
  name: MessageDescriptor;
  description: MessageDescriptor;
  rights: Right[];
}

export const defaultRoles = {
  hrManager: {
    name: msg`HR manager`,
    description: msg`Runs hiring for every job and sets up the process`,
    rights: grantableRights.filter(
      (right) => !['billing.view', 'billing.pay', 'company.edit', 'api.manage'].includes(right),
    ),
  },
  reviewer: {
    name: msg`Resume review expert`,
    description: msg`Reviews, moves and rejects resumes in the jobs they are added to`,
    rights: [
      'jobs.view',
      'resumes.view',
      'resumes.comment',
      'resumes.move',
      'resumes.edit',
      'resumes.share',
      'messages.send',
      'tests.send',
      'interviews.manage',
      'pool.use',
      'requests.view',
      'links.manage',
    ],
  },
  interviewer: {
    name: msg`Interviewer`,
    description: msg`Reads, comments on and scores the resumes of the jobs they are added to`,
    rights: ['jobs.view', 'resumes.view', 'resumes.comment'],
  },
  departmentManager: {
    name: msg`Department manager`,
    description: msg`Follows and decides on the hiring for their department`,
    rights: [
      'jobs.view',
      'jobs.create',
      'jobs.edit',
      'resumes.view',
      'resumes.comment',
      'resumes.move',
      'resumes.share',
      'interviews.manage',
      'reports.view',
      'requests.view',
      'requests.create',
    ],
  },
} satisfies Record<string, DefaultRole>;

/** Returns the id of the senior role. */
export async function addDefaultRoles({ db }: CompanyScope, i18n: I18n): Promise<number> {
  const senior = await one(
    db
      .insert(roles)
      .values({
        name: i18n._(msg`Senior system user`),
        description: i18n._(msg`Has every right and sees every job`),
        rights: [],
        isSenior: true,
      })
      .returning(),
  );
  await db.insert(roles).values(
    Object.values<DefaultRole>(defaultRoles).map((role) => ({
      name: i18n._(role.name),
      description: i18n._(role.description),
      rights: role.rights,
    })),
  );
  return senior.id;
}
