import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Right } from './rights';

export interface MenuLink {
  title: MessageDescriptor;
  url: string;
  /** Shown to everyone when absent. */
  right?: Right;
  /** A heading that it shares with its neighbours in a long list. */
  group?: MessageDescriptor;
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
  tasks: 4,
  publishers: 5,
  reports: 6,
  settings: 7,
  recruitmentRequests: 8,
  financial: 9,
  tickets: 10,
} as const;

function inGroup(group: MessageDescriptor, links: MenuLink[]): MenuLink[] {
  return links.map((link) => ({ ...link, group }));
}

const settingPages: MenuLink[] = [
  ...inGroup(msg`Hiring process`, [
    { title: msg`Resume forms`, url: '/setting/form', right: 'forms.manage' },
    { title: msg`Hiring steps`, url: '/setting/steps', right: 'steps.edit' },
    { title: msg`Rule templates`, url: '/setting/rules', right: 'rules.manage' },
    { title: msg`Request flows`, url: '/setting/request-flow', right: 'requests.manageFlows' },
    { title: msg`Message patterns`, url: '/setting/message-pattern', right: 'patterns.manage' },
    { title: msg`Offer letter`, url: '/setting/offer-letter', right: 'offers.manage' },
  ]),
  ...inGroup(msg`Review tools`, [
    { title: msg`Tags`, url: '/setting/tags', right: 'catalogues.manage' },
    { title: msg`Rejection reasons`, url: '/setting/reject-user', right: 'catalogues.manage' },
    { title: msg`Competencies`, url: '/setting/competencies', right: 'catalogues.manage' },
    { title: msg`Scoring cards`, url: '/setting/scoring-card', right: 'catalogues.manage' },
    { title: msg`Tests`, url: '/setting/test', right: 'tests.manage' },
    { title: msg`Checklists`, url: '/setting/checklist', right: 'catalogues.manage' },
  ]),
  ...inGroup(msg`Publishing`, [
    { title: msg`Website integration`, url: '/setting/integration', right: 'integration.manage' },
    { title: msg`Outside job boards`, url: '/setting/job-boards', right: 'integration.manage' },
    { title: msg`Identified links`, url: '/setting/linked-id', right: 'links.manage' },
  ]),
  ...inGroup(msg`Company and team`, [
    { title: msg`Company details`, url: '/setting/edit-company', right: 'company.edit' },
    { title: msg`Members`, url: '/setting/members', right: 'members.manage' },
    { title: msg`Invitations`, url: '/setting/invitation', right: 'members.manage' },
    { title: msg`Departments`, url: '/setting/departments', right: 'members.manage' },
    { title: msg`Holidays`, url: '/setting/holidays', right: 'interviews.manage' },
    { title: msg`Roles`, url: '/setting/role', right: 'roles.manage' },
    { title: msg`Audit log`, url: '/setting/audit-log', right: 'audit.view' },
    { title: msg`Data retention`, url: '/setting/retention', right: 'retention.manage' },
  ]),
  ...inGroup(msg`Other systems`, [
    { title: msg`Webhooks`, url: '/setting/webhooks', right: 'api.manage' },
    { title: msg`API keys`, url: '/setting/api-keys', right: 'api.manage' },
  ]),
  ...inGroup(msg`Personal`, [
    { title: msg`My account`, url: '/setting/edit-user' },
    { title: msg`Notifications`, url: '/setting/notification' },
  ]),
];

const menu: MenuItem[] = [
  { id: menuIds.dashboard, title: msg`Dashboard`, url: '/dashboard', children: [] },
  { id: menuIds.jobs, title: msg`Jobs`, url: '/jobs', right: 'jobs.view', children: [] },
  {
    id: menuIds.resumes,
    title: msg`Resumes`,
    url: '/resumes',
    right: 'resumes.view',
    children: [
      { title: msg`All resumes`, url: '/resumes/index' },
      { title: msg`Resume search`, url: '/resumes/search' },
      { title: msg`Talent pool`, url: '/resumes/pool', right: 'pool.use' },
      { title: msg`Sent messages`, url: '/resumes/messages', right: 'messages.send' },
      { title: msg`Job board inbox`, url: '/resumes/inbox', right: 'resumes.edit' },
      { title: msg`Mass upload`, url: '/resumes/mass-upload', right: 'resumes.edit' },
      { title: msg`Spreadsheet import`, url: '/resumes/import', right: 'resumes.edit' },
    ],
  },
  {
    id: menuIds.tasks,
    title: msg`Tasks`,
    url: '/task',
    children: [
      { title: msg`Resumes assigned to me`, url: '/task/resume-assign', right: 'resumes.view' },
      { title: msg`Interviews`, url: '/task/interview', right: 'resumes.view' },
      { title: msg`Employee tasks`, url: '/task/employee' },
    ],
  },
  {
    id: menuIds.recruitmentRequests,
    title: msg`Recruitment requests`,
    url: '/recruitment-requests',
    children: [
      { title: msg`My requests`, url: '/recruitment-requests/index', right: 'requests.create' },
      {
        title: msg`Colleagues' requests`,
        url: '/recruitment-requests/users',
        right: 'requests.view',
      },
    ],
  },
  {
    id: menuIds.publishers,
    title: msg`Publishers`,
    url: '/publisher',
    right: 'jobs.edit',
    children: [],
  },
  {
    id: menuIds.reports,
    title: msg`Reports`,
    url: '/reports',
    right: 'reports.view',
    children: [
      { title: msg`Visits`, url: '/reports/visit' },
      { title: msg`Candidates`, url: '/reports/jobSeeker' },
      { title: msg`Colleagues`, url: '/reports/employee' },
      { title: msg`Messages`, url: '/reports/message' },
    ],
  },
  { id: menuIds.settings, title: msg`Settings`, url: '/setting', children: settingPages },
  {
    id: menuIds.financial,
    title: msg`Financial`,
    url: '/financial',
    children: [
      { title: msg`Subscription`, url: '/financial/plans', right: 'billing.view' },
      { title: msg`Invoices`, url: '/financial/invoice', right: 'billing.view' },
      { title: msg`SMS wallet`, url: '/financial/wallet-charge', right: 'billing.view' },
    ],
  },
  { id: menuIds.tickets, title: msg`Support`, url: '/ticket', children: [] },
];

/** The menu of someone with these rights. A section with no page left is dropped. */
export function menuFor(held: readonly Right[]): MenuItem[] {
  const mayOpen = ({ right }: MenuLink): boolean => !right || held.includes(right);
  return menu
    .filter((item) => mayOpen(item) && (item.children.length === 0 || item.children.some(mayOpen)))
    .map((item) => ({ ...item, children: item.children.filter(mayOpen) }));
}
