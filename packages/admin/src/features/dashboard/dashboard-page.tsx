import { getDashboard } from '@jazb/core/contract/dashboard';
import { Button, Grid, Skeleton, Stack, styled, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, Suspense } from 'react';
import { Link } from 'react-router';
import { Loaded, lazyPart, Page, useCan, useOperation, useProfile } from '../../shared';
import { WaitingRequests } from '../requests';

import { Agenda } from './agenda';
import { AwaitingReview } from './awaiting-review';
import { Figures } from './figures';
import { refreshInterval } from './refresh-interval';

const WithoutJobs = lazyPart<object>(async () => (await import('./without-jobs')).WithoutJobs);
const FirstSteps = lazyPart(async () => (await import('./first-steps')).FirstSteps);
const ReceivedChart = lazyPart(async () => (await import('./received-chart')).ReceivedChart);
const ActiveJobs = lazyPart<object>(async () => (await import('./active-jobs')).ActiveJobs);
const PlanCard = lazyPart<object>(async () => (await import('./plan-card')).PlanCard);
const LowWallet = lazyPart<object>(async () => (await import('./low-wallet')).LowWalletWarning);

const Columns = styled(Grid, {
  alignItems: 'start',
  '@xl': { gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)' },
});

export function DashboardPage(): ReactElement {
  const { t } = useLingui();
  const { firstName } = useProfile().user;
  const today = useFormat().dateWithWeekday(Date.now());
  const [canViewJobs, canCreateJobs] = [useCan('jobs.view'), useCan('jobs.create')];
  const canViewResumes = useCan('resumes.view');
  const canViewRequests = useCan('requests.view');
  const [canMessage, canViewBilling] = [useCan('messages.send'), useCan('billing.view')];
  const query = useOperation(getDashboard, {}, { refreshInterval });
  const isOnNoTeam = !canCreateJobs && query.data?.jobCount === 0;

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
      {canViewJobs && !isOnNoTeam ? (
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
                <Suspense fallback={<Skeleton height={280} />}>
                  <FirstSteps
                    hasJob={dashboard.jobCount > 0}
                    hasActiveJob={dashboard.activeJobCount > 0}
                  />
                </Suspense>
                <Suspense>{dashboard.activeJobCount > 0 && <ActiveJobs />}</Suspense>
                <Suspense>{canViewBilling && <PlanCard />}</Suspense>
              </Stack>
            ) : (
              <Stack>
                <Figures dashboard={dashboard} />
                <Columns>
                  <Stack>
                    <Agenda />
                    <Suspense>
                      {canViewResumes && <ReceivedChart days={dashboard.receivedByDay} />}
                    </Suspense>
                  </Stack>
                  <Stack>
                    {canViewResumes && <AwaitingReview resumes={dashboard.awaitingReview} />}
                    <Suspense>
                      <ActiveJobs />
                    </Suspense>
                    <Suspense>{canViewBilling && <PlanCard />}</Suspense>
                  </Stack>
                </Columns>
              </Stack>
            )
          }
        </Loaded>
      ) : (
        <Suspense>
          <Agenda />
          <WithoutJobs />
          {canViewBilling && <PlanCard />}
        </Suspense>
      )}
    </Page>
  );
}
