import { listSentApplications } from '@jazb/core/contract/seeker-applications';
import { getSeekerResume } from '@jazb/core/contract/seeker-resume';
import { Button, Card, CardHeader, Stack, styled, TextLink } from '@jazb/ui';
import { Loaded, Page, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../shared';
import { ApplicationSummary, NoApplications } from '../history';
import { CompletenessCard } from '../resume';
import { FittingJobs } from './fitting-jobs';

const applicationsShown = 3;

const Columns = styled(Stack, {
  gap: '$6',
  '@lg': { display: 'grid', gridTemplateColumns: '340px minmax(0, 1fr)', alignItems: 'start' },
});

export function DashboardPage(): ReactElement {
  const { t } = useLingui();
  const resumeQuery = useOperation(getSeekerResume, {});
  const historyQuery = useOperation(listSentApplications, {});
  const name = resumeQuery.data?.personal.firstName;
  const sent = historyQuery.data?.data ?? [];
  return (
    <Page title={t`Dashboard`} description={name && t`Hello, ${name}`}>
      <Loaded query={resumeQuery}>
        {(resume) => (
          <Columns>
            <CompletenessCard resume={resume}>
              <Button asChild>
                <Link to={seekerPaths.resume}>{t`See and edit my resume`}</Link>
              </Button>
            </CompletenessCard>
            <Stack gap={6}>
              <Card as="section">
                <CardHeader
                  title={t`Latest applications`}
                  actions={
                    sent.length > 0 && (
                      <TextLink asChild>
                        <Link to={seekerPaths.history}>{t`See all`}</Link>
                      </TextLink>
                    )
                  }
                />
                <Loaded query={historyQuery}>
                  {() =>
                    sent.length === 0 ? (
                      <NoApplications compact />
                    ) : (
                      <Stack as="ul" gap={5}>
                        {sent.slice(0, applicationsShown).map((application) => (
                          <li key={application.id}>
                            <ApplicationSummary application={application} />
                          </li>
                        ))}
                      </Stack>
                    )
                  }
                </Loaded>
              </Card>
              <FittingJobs resume={resume} appliedIds={sent.map(({ job }) => job.id)} />
            </Stack>
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
