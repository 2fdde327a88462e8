import { getDashboard } from '@jazb/core/contract/dashboard';
import { Button, Grid, Skeleton, Stack, styled, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, Suspense } from 'react';
import { Link } from 'react-router';
import { Loaded, lazyPart, Page, useCan, useOperation, useProfile } from '../../shared';
import { WaitingRequests } from '../requests';
import { ActiveJobs } from './active-jobs';
import { AwaitingReview } from './awaiting-review';
import { Figures } from './figures';
import { FirstSteps } from './first-steps';
import { ReceivedChart } from './received-chart';

const WithoutJobs = lazyPart<object>(async () => (await import('./without-jobs')).WithoutJobs);
const LowWallet = lazyPart<object>(async () => (await import('./low-wallet')).LowWalletWarning);

const Columns = styled(Grid, {
  alignItems: 'start',
  '@xl': { gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)' },
});

const refreshEveryMs = 60_000;

export function DashboardPage(): ReactElement {
  const { t } = useLingui();
  const { firstName } = useProfile().user;
  const today = useFormat().dateWithWeekday(Date.now());
  const [canViewJobs, canCreateJobs] = [useCan('jobs.view'), useCan('jobs.create')];
  const canViewResumes = useCan('resumes.view');
  const canViewRequests = useCan('requests.view');
  const [canMessage, canViewBilling] = [useCan('messages.send'), useCan('billing.view')];
  const query = useOperation(getDashboard, {}, { refreshInterval: refreshEveryMs });

  return (
    <Page
      title={t`Dashboard`}
      description={t`Hello ${firstName}. Today is ${today}.`}
      actions={
        canCreateJobs && (
          <Button asChild variant="primary" icon={<Plus />}>
            <Link to="/jobs/create">{t`New job`}</Link>
          </Button>
        )
      }
    >
      <Suspense>{(canMessage || canViewBilling) && <LowWallet />}</Suspense>
      <Suspense>{canViewRequests && <WaitingRequests />}</Suspense>
      {canViewJobs ? (
        <Loaded
          query={query}
          placeholder={
            <Stack>
              <Skeleton height={96} />
              <Skeleton height={280} />
            </Stack>
          }
        >
          {(dashboard) =>
            canCreateJobs && dashboard.resumeCounts.total === 0 ? (
              <Stack>
                <FirstSteps
                  hasJob={dashboard.jobCount > 0}
                  hasActiveJob={dashboard.activeJobCount > 0}
                />
                {dashboard.activeJobCount > 0 && <ActiveJobs />}
              </Stack>
            ) : (
              <Stack>
                <Figures dashboard={dashboard} />
                <Columns>
                  <Stack>
                    {canViewResumes && <ReceivedChart days={dashboard.receivedByDay} />}
                    <ActiveJobs />
                  </Stack>
                  {canViewResumes && <AwaitingReview resumes={dashboard.awaitingReview} />}
                </Columns>
              </Stack>
            )
          }
        </Loaded>
      ) : (
        <Suspense>
          <WithoutJobs />
        </Suspense>
      )}
    </Page>
  );
}
