/** What a role can be given. Keys are stored in roles and published in `canSee`. */
export const grantableRights = [
  'jobs.view',
  'jobs.all',
  'jobs.create',
  'jobs.edit',
  'steps.edit',
  'resumes.view',
  'resumes.comment',
  'resumes.move',
  'resumes.edit',
  'resumes.share',
  'resumes.viewSensitive',
  'resumes.export',
  'resumes.delete',
  'messages.send',
  'interviews.manage',
  'tests.send',
  'offers.manage',
  'pool.use',
  'reports.view',
  'requests.view',
  'requests.create',
  'requests.viewAll',
  'requests.manageFlows',
  'forms.manage',
  'catalogues.manage',
  'tests.manage',
  'patterns.manage',
  'rules.manage',
  'links.manage',
  'integration.manage',
  'company.edit',
  'members.manage',
  'roles.manage',
  'api.manage',
  'billing.view',
  'billing.pay',
] as const;

/** The senior role holds them all, and alone holds the last three. */
export const rights = [
  ...grantableRights,
  'audit.view',
  'retention.manage',
  'company.export',
] as const;

export type GrantableRight = (typeof grantableRights)[number];
export type Right = (typeof rights)[number];

/** A right is of no use without the one it stands on. */
const prerequisites: Partial<Record<GrantableRight, GrantableRight>> = {
  'jobs.all': 'jobs.view',
  'jobs.create': 'jobs.view',
  'jobs.edit': 'jobs.view',
  'resumes.view': 'jobs.view',
  'resumes.move': 'resumes.view',
  'resumes.comment': 'resumes.view',
  'resumes.edit': 'resumes.view',
  'resumes.share': 'resumes.view',
  'resumes.viewSensitive': 'resumes.view',
  'resumes.export': 'resumes.view',
  'resumes.delete': 'resumes.view',
  'messages.send': 'resumes.view',
  'interviews.manage': 'resumes.view',
  'rules.manage': 'resumes.move',
  'tests.send': 'resumes.view',
  'offers.manage': 'resumes.move',
  'pool.use': 'resumes.view',
  'requests.create': 'requests.view',
  'requests.viewAll': 'requests.view',
  'reports.view': 'resumes.view',
  'billing.pay': 'billing.view',
  'links.manage': 'jobs.view',
};

export function withPrerequisites(chosen: readonly GrantableRight[]): GrantableRight[] {
  const all = new Set(chosen);
  for (const right of all) all.add(prerequisites[right] ?? right);
  return grantableRights.filter((right) => all.has(right));
}
