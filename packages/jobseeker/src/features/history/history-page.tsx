import {
  listSentApplications,
  type SentApplication,
  withdrawSentApplication,
} from '@jazb/core/contract/seeker-applications';
import { Button, Card, Divider, Inline, LoadMore, Stack, Text } from '@jazb/ui';
import { Loaded, Page, read, revalidate, usePagedOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { ApplicationSummary, NoApplications } from './application-summary';
import { applicationStandings } from './standings';
import { WithdrawDialog } from './withdraw-dialog';

export function HistoryPage(): ReactElement {
  const { t, i18n } = useLingui();
  const { query, paging } = usePagedOperation(listSentApplications, {});
  const [withdrawing, setWithdrawing] = useState<SentApplication>();
  return (
    <Page layout="narrow" title={t`Applications`}>
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <NoApplications />
          ) : (
            <Stack as="ul" gap={3}>
              {data.map((application) => (
                <Card as="li" key={application.id}>
                  <Stack gap={3}>
                    <ApplicationSummary application={application} />
                    <Divider />
                    <Inline justify="end">
                      <Text size="sm" tone="muted" css={{ flex: '1 1 260px' }}>
                        {i18n._(applicationStandings[application.status].meaning)}
                      </Text>
                      {application.canWithdraw && (
                        <Button
                          size="sm"
                          variant="dangerGhost"
                          onClick={() => setWithdrawing(application)}
                        >
                          {t({ message: 'Withdraw', context: 'application' })}
                        </Button>
                      )}
                    </Inline>
                  </Stack>
                </Card>
              ))}
            </Stack>
          )
        }
      </Loaded>
      <LoadMore {...paging} />
      {withdrawing && (
        <WithdrawDialog
          company={withdrawing.company.name}
          job={withdrawing.job.title}
          onWithdraw={(reason) =>
            read(withdrawSentApplication, { id: withdrawing.id, reason }).finally(() =>
              revalidate(listSentApplications),
            )
          }
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </Page>
  );
}
