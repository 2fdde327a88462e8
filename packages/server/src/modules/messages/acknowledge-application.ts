import { translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { subscribe } from '../../platform/queue/task';
import { companies } from '../company/tables';
import { jobs } from '../jobs/tables';
import { resumeReceived } from '../resumes/events';
import { resumes } from '../resumes/tables';
import { sendMessage } from './send-message';

/** The mail repeats nothing that the applicant typed, since anyone can type anyone's address. */
export const acknowledgeApplication = subscribe(
  resumeReceived,
  'acknowledge-application',
  ({ database }, { companyId, resumeId, locale }) =>
    database.asCompany(companyId, async (scope) => {
      const [received] = await scope.db
        .select({ email: resumes.email, title: jobs.title, company: companies.name })
        .from(resumes)
        .innerJoin(jobs, eq(jobs.id, resumes.jobId))
        .innerJoin(companies, eq(companies.id, resumes.companyId))
        .where(eq(resumes.id, resumeId));
      if (!received?.email) return;

      const { email, title, company } = received;
      const i18n = translators[locale];
      const message = {
        resumeId,
        recipient: email,
        senderName: company,
        subject: i18n._(msg`Your application for ${title}`),
        text: i18n._(
          msg`Thank you for applying. ${company} has received your resume for “${title}”, and will contact you if it is a match.`,
        ),
        onceKey: `acknowledge-application:${resumeId}`,
      };
      await sendMessage(scope, message, i18n);
    }),
);
