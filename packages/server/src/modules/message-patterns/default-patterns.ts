import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { messagePatterns } from './tables';

const [firstName, jobTitle, companyName] = ['{firstName}', '{jobTitle}', '{companyName}'];

const defaultPatterns = [
  {
    type: 'rejection',
    name: msg`Thanks, and not this time`,
    text: msg`Dear ${firstName}, thank you for applying for ${jobTitle}. We have decided not to go further this time, and wish you well. ${companyName}`,
  },
  {
    type: 'rejection',
    name: msg`The job has been filled`,
    text: msg`Dear ${firstName}, the ${jobTitle} position has been filled. Thank you for your interest in ${companyName}.`,
  },
  {
    type: 'general',
    name: msg`We could not reach you`,
    text: msg`Dear ${firstName}, we called about ${jobTitle} and could not reach you. We will call again soon. ${companyName}`,
  },
] as const;

export async function addDefaultPatterns({ db }: CompanyScope, i18n: I18n): Promise<void> {
  await db.insert(messagePatterns).values(
    defaultPatterns.map(({ type, name, text }) => ({
      type,
      channel: 'sms' as const,
      name: i18n._(name),
      text: i18n._(text),
    })),
  );
}
