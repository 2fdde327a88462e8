import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { GrantableRight } from './rights';

export const rightGroups = {
  jobs: msg`Jobs`,
  resumes: msg`Resumes`,
  requests: msg`Recruitment requests`,
  process: msg`Hiring process settings`,
  company: msg`Company and team`,
};

export interface RightWording {
  group: keyof typeof rightGroups;
  title: MessageDescriptor;
  explanation: MessageDescriptor;
}

export const rightWording: Record<GrantableRight, RightWording> = {
  'jobs.view': {
    group: 'jobs',
    title: msg`See jobs`,
    explanation: msg`Only the jobs whose team they are on.`,
  },
  'jobs.all': {
    group: 'jobs',
    title: msg`Access to every job`,
    explanation: msg`Their other rights apply in all jobs, without being added to any team.`,
  },
  'jobs.create': {
    group: 'jobs',
    title: msg`Create jobs`,
    explanation: msg`Post a new job, copy one, or publish a confirmed request.`,
  },
  'jobs.edit': {
    group: 'jobs',
    title: msg`Edit jobs`,
    explanation: msg`Change the ad, form and team of a job that they manage, and enable or disable it.`,
  },
  'steps.edit': {
    group: 'jobs',
    title: msg`Edit hiring steps`,
    explanation: msg`Change step templates, and a job's steps and approvers. Without it, their jobs get the company's default steps.`,
  },
  'resumes.view': {
    group: 'resumes',
    title: msg`See resumes`,
    explanation: msg`Read the resumes and files of their jobs.`,
  },
  'resumes.comment': {
    group: 'resumes',
    title: msg`Comment and score`,
    explanation: msg`Write notes, log calls, give scores, tick checklists and add files.`,
  },
  'resumes.move': {
    group: 'resumes',
    title: msg`Move and reject resumes`,
    explanation: msg`Change a resume's step, reject it or return it to the cycle, and tag or assign it.`,
  },
  'resumes.edit': {
    group: 'resumes',
    title: msg`Add and edit resumes`,
    explanation: msg`By hand, by mass upload or from a spreadsheet, and merge duplicates.`,
  },
  'resumes.share': {
    group: 'resumes',
    title: msg`Send to a guest expert`,
    explanation: msg`Give someone outside the company a time-limited link to a resume.`,
  },
  'resumes.viewSensitive': {
    group: 'resumes',
    title: msg`See sensitive details`,
    explanation: msg`Expected salary, national code and identity images.`,
  },
  'resumes.export': {
    group: 'resumes',
    title: msg`Export resumes`,
    explanation: msg`Download lists as spreadsheets, and one candidate's data.`,
  },
  'resumes.delete': {
    group: 'resumes',
    title: msg`Delete resumes`,
    explanation: msg`Delete a resume, or erase a candidate, for good.`,
  },
  'messages.send': {
    group: 'resumes',
    title: msg`Message candidates`,
    explanation: msg`Send SMS and email, paid for from the wallet, and see what has been sent.`,
  },
  'interviews.manage': {
    group: 'resumes',
    title: msg`Arrange interviews`,
    explanation: msg`Set, change and cancel interviews, and let candidates pick a time.`,
  },
  'tests.send': {
    group: 'resumes',
    title: msg`Send tests`,
    explanation: msg`Send a test to candidates, remind them and extend its deadline.`,
  },
  'offers.manage': {
    group: 'resumes',
    title: msg`Make offers`,
    explanation: msg`See and record offers with their salaries, and edit the letter's template.`,
  },
  'pool.use': {
    group: 'resumes',
    title: msg`Use the talent pool`,
    explanation: msg`See everyone in the pool, and add people to it.`,
  },
  'reports.view': {
    group: 'resumes',
    title: msg`See reports`,
    explanation: msg`Figures for the jobs whose resumes they may see.`,
  },
  'requests.view': {
    group: 'requests',
    title: msg`Review requests`,
    explanation: msg`Be an approver in a flow, and decide on the requests that reach them.`,
  },
  'requests.create': {
    group: 'requests',
    title: msg`Request new hires`,
    explanation: msg`Ask for people to be hired, and follow the request.`,
  },
  'requests.viewAll': {
    group: 'requests',
    title: msg`See all requests`,
    explanation: msg`Including those that they neither made nor approve.`,
  },
  'requests.manageFlows': {
    group: 'requests',
    title: msg`Edit request flows`,
    explanation: msg`Decide who approves a request, and in what order.`,
  },
  'forms.manage': {
    group: 'process',
    title: msg`Edit resume forms`,
    explanation: msg`Decide what candidates are asked.`,
  },
  'catalogues.manage': {
    group: 'process',
    title: msg`Edit review tools`,
    explanation: msg`Tags, rejection reasons, competencies, checklists and scoring cards.`,
  },
  'tests.manage': {
    group: 'process',
    title: msg`Edit custom tests`,
    explanation: msg`Write the company's own tests.`,
  },
  'patterns.manage': {
    group: 'process',
    title: msg`Edit message patterns`,
    explanation: msg`Decide what candidates are told, the welcome message included.`,
  },
  'rules.manage': {
    group: 'process',
    title: msg`Edit step rules`,
    explanation: msg`Decide what happens by itself when a resume enters a step.`,
  },
  'links.manage': {
    group: 'process',
    title: msg`Manage identified links`,
    explanation: msg`Make a tracked apply link for each source, and see its results.`,
  },
  'integration.manage': {
    group: 'process',
    title: msg`Put jobs on the website`,
    explanation: msg`Get the embed code and the address of the careers page.`,
  },
  'company.edit': {
    group: 'company',
    title: msg`Edit company details`,
    explanation: msg`Its name, logo, national id and public address.`,
  },
  'members.manage': {
    group: 'company',
    title: msg`Manage members`,
    explanation: msg`Invite, add and remove members, and edit departments. They can give no role with more rights than their own.`,
  },
  'roles.manage': {
    group: 'company',
    title: msg`Manage roles`,
    explanation: msg`Create and edit roles, using only rights that they hold themselves.`,
  },
  'api.manage': {
    group: 'company',
    title: msg`Manage API keys and webhooks`,
    explanation: msg`Connect other programs. A key can have only rights that its maker holds.`,
  },
  'billing.view': {
    group: 'company',
    title: msg`See financial pages`,
    explanation: msg`The company's plan, its invoices and the wallet's statement.`,
  },
  'billing.pay': {
    group: 'company',
    title: msg`Make payments`,
    explanation: msg`Buy a plan, charge the wallet and pay for publishing an ad.`,
  },
};
