/** Everything a role can allow. Keys are stored in roles and published in `canSee`. */
export const rights = [
  'jobs.view',
  'jobs.all',
  'jobs.create',
  'jobs.edit',
  'steps.edit',
  'resumes.view',
  'resumes.move',
  'resumes.viewSensitive',
  'integration.manage',
  'billing.view',
] as const;

export type Right = (typeof rights)[number];
