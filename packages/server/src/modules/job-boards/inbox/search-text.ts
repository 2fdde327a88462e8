import { fold } from '@jazb/core';
import type { MailRecord } from '../tables';

type Searched = Partial<
  Pick<MailRecord, 'subject' | 'firstName' | 'lastName' | 'mobile' | 'email'>
>;

export function searchTextOf({ subject, firstName, lastName, mobile, email }: Searched): string {
  return fold([firstName, lastName, mobile, email, subject].join(' '));
}
