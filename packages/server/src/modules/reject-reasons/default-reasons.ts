import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { rejectReasons } from './tables';

const defaultReasons = [
  msg`Not enough related experience`,
  msg`Skills do not match the job`,
  msg`Education does not match the job`,
  msg`No agreement on salary`,
  msg`Lives too far from the workplace`,
  msg`Could not be reached`,
  msg`Did not come to the interview`,
  msg`The candidate withdrew`,
  msg`Another candidate was chosen`,
];

export async function addDefaultRejectReasons({ db }: CompanyScope, i18n: I18n): Promise<void> {
  await db.insert(rejectReasons).values(defaultReasons.map((name) => ({ name: i18n._(name) })));
}
