import { defaultLocale, type Locale } from '../i18n';
import { hostedBoards } from './publishers';

/** The first segments of the job seeker app's addresses. Every other page is the employer app's. */
export const seekerAppPaths: string[] = [
  ...hostedBoards.map(({ path }) => path),
  '/job-ad',
  '/jobseeker',
  '/jobseeker-auth',
  '/jobseeker-alerts',
  '/personality-test-answer-public',
  '/s',
  '/i',
];

/** The address of a public page, opening in this language. Persian adds nothing, to keep an SMS short. */
export function inLanguage(address: string, locale: Locale): string {
  if (locale === defaultLocale) return address;
  return `${address}${address.includes('?') ? '&' : '?'}lang=${locale}`;
}
