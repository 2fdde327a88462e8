import { translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { subscribe } from '../../platform/queue/task';
import { soleLetter } from '../message-patterns/find-letter';
import { resumeReceived } from '../resumes/events';
import { type Letter, messageCandidates } from './message-candidates';

function plainAcknowledgement(i18n: I18n): Letter {
  const [title, company] = ['{jobTitle}', '{companyName}'];
  return {
    channel: 'email',
    subject: i18n._(msg`Your application for ${title}`),
    text: i18n._(
      msg`Thank you for applying. ${company} has received your resume for “${title}”, and will contact you if it is a match.`,
    ),
  };
}

/** The company's welcome pattern or, where it has none, a mail in the candidate's language. */
export const acknowledgeApplication = subscribe(
  resumeReceived,
  'acknowledge-application',
  ({ database }, { companyId, resumeId, locale }) =>
    database.asCompany(companyId, async (scope) => {
      const letter =
        (await soleLetter(scope, 'welcome')) ?? plainAcknowledgement(translators[locale]);
      await messageCandidates(scope, [resumeId], { ...letter, occasion: 'welcome' });
    }),
);
