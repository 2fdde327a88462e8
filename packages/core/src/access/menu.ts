import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Right } from './rights';

export interface MenuLink {
  title: MessageDescriptor;
  url: string;
  /** Shown to everyone when absent. */
  right?: Right;
}

export interface MenuItem extends MenuLink {
  id: number;
  children: MenuLink[];
}

/** Published ids, by which a section finds the first page that a member may open. */
export const menuIds = {
  dashboard: 1,
  jobs: 2,
  resumes: 3,
  reports: 6,
  settings: 7,
  recruitmentRequests: 8,
  financial: 9,
} as const;

const menu: MenuItem[] = [
  { id: menuIds.dashboard, title: msg`Dashboard`, url: '/dashboard', children: [] },
  { id: menuIds.jobs, title: msg`Jobs`, url: '/jobs', right: 'jobs.view', children: [] },
  {
    id: menuIds.resumes,
    title: msg`Resumes`,
    url: '/resumes',
    right: 'resumes.view',
    children: [],
  },
  {
    id: menuIds.settings,
    title: msg`Settings`,
    url: '/setting',
    children: [
      { title: msg`Website integration`, url: '/setting/integration', right: 'integration.manage' },
    ],
  },
  {
    id: menuIds.financial,
    title: msg`Financial`,
    url: '/financial',
    children: [{ title: msg`Subscription`, url: '/financial/plans', right: 'billing.view' }],
  },
];

/** The menu of someone with these rights. A section with no page left is dropped. */
export function menuFor(held: readonly Right[]): MenuItem[] {
  const mayOpen = ({ right }: MenuLink): boolean => !right || held.includes(right);
  return menu
    .filter((item) => mayOpen(item) && (item.children.length === 0 || item.children.some(mayOpen)))
    .map((item) => ({ ...item, children: item.children.filter(mayOpen) }));
}
