import {
  applyAsSeeker,
  getApplicationPlan,
  listSentApplications,
} from '@jazb/core/contract/seeker-applications';
import { getSeekerResume } from '@jazb/core/contract/seeker-resume';
import { Button, Stack } from '@jazb/ui';
import { Loaded, read, revalidate, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../shared';
import { ApplyForm, type ApplyProps } from './apply-form';
import { SentNotice } from './sent-notice';
import { WhatIsSent } from './what-is-sent';

export function AccountApply({ job, publisher, link }: ApplyProps): ReactElement {
  const { t } = useLingui();
  const [isSent, setIsSent] = useState(false);
  // Once it is sent, the form shows its own success and the job's test, and must stay.
  const options = { fresh: true, revalidateOnFocus: !isSent, revalidateOnReconnect: !isSent };
  const planQuery = useOperation(getApplicationPlan, { id: job.id }, options);
  const resumeQuery = useOperation(getSeekerResume, {}, options);

  return (
    <Loaded query={planQuery}>
      {({ application, form, savedFields }) => (
        <Loaded query={resumeQuery}>
          {(resume) => (
            <Stack>
              {application ? (
                <SentNotice application={application} />
              ) : (
                <>
                  {!isSent && (
                    <WhatIsSent resume={resume} fields={savedFields} asked={form.fields} />
                  )}
                  <ApplyForm
                    job={{ ...job, form }}
                    account={{
                      mobile: resume.contact.mobile,
                      firstName: resume.personal.firstName,
                      lastName: resume.personal.lastName,
                      send: (answers, upload) =>
                        read(applyAsSeeker, { ...answers, id: job.id, publisher, link }, upload),
                    }}
                    onApplied={() => {
                      setIsSent(true);
                      revalidate(listSentApplications);
                    }}
                    onOutdated={() => planQuery.mutate()}
                  />
                </>
              )}
              {(application || isSent) && (
                <Button asChild css={{ alignSelf: 'center' }}>
                  <Link to={seekerPaths.history}>{t`See my applications`}</Link>
                </Button>
              )}
            </Stack>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
