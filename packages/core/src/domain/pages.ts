import { hostedBoards } from './publishers';

/** The first segments of the job seeker app's addresses. Every other page is the employer app's. */
export const seekerAppPaths: string[] = [
  ...hostedBoards.map(({ path }) => path),
  '/job-ad',
  '/jobseeker',
  '/jobseeker-auth',
  '/jobseeker-alerts',
  '/s',
  '/i',
];
