import { type BoardWithAccount, listJobBoardAccounts } from '@jazb/core/contract/job-boards';
import { Button, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useCan, useOperation } from '../../../shared';
import { CompanyAds } from '../ads/company-ads';
import { AccountCard } from './account-card';

function isBeingChecked({ account }: BoardWithAccount): boolean {
  return account?.status === 'pending' && account.isReading && !account.fault;
}

export function JobBoardsPage(): ReactElement {
  const { t } = useLingui();
  const [canEditJobs, canViewJobs] = [useCan('jobs.edit'), useCan('jobs.view')];
  const canOpenInbox = useCan('resumes.edit');
  const query = useOperation(
    listJobBoardAccounts,
    {},
    {
      refreshInterval: (boards) => (boards?.data.some(isBeingChecked) ? 2000 : 15_000),
    },
  );
  const inboxLink = canOpenInbox && (
    <Button asChild icon={<Inbox />}>
      <Link to="/resumes/inbox">{t`Job board inbox`}</Link>
    </Button>
  );

  return (
    <Page
      title={t`Outside job boards`}
      description={t`These boards offer employers no API. Jazb reads the applications that they mail to you, and never logs in to the board itself.`}
      actions={inboxLink}
    >
      <Loaded query={query}>
        {({ data: boards }) => (
          <Stack gap={8}>
            <Stack as="ul" gap={3} aria-label={t`Job board accounts`}>
              {boards.map((board) => (
                <AccountCard
                  key={board.id}
                  board={board}
                  sibling={boards.find(({ account }) => account?.host)?.account ?? undefined}
                />
              ))}
            </Stack>
            {canEditJobs && canViewJobs && boards.some(({ account }) => account) && <CompanyAds />}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
