import {
  listSentApplications,
  type SentApplication,
} from '@jazb/core/contract/seeker-applications';
import { Button, Card, Divider, LoadMore, Row, Stack, Text } from '@jazb/ui';
import { Loaded, Page, usePagedOperation } from '@jazb/ui/app';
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
                    <Row justify="between" gap={3}>
                      <Text size="sm" tone="muted">
                        {i18n._(applicationStandings[application.status].meaning)}
                      </Text>
                      {application.canWithdraw && (
                        <Button css={{ flex: 'none' }} onClick={() => setWithdrawing(application)}>
                          {t({ message: 'Withdraw', context: 'application' })}
                        </Button>
                      )}
                    </Row>
                  </Stack>
                </Card>
              ))}
            </Stack>
          )
        }
      </Loaded>
      <LoadMore {...paging} />
      {withdrawing && (
        <WithdrawDialog application={withdrawing} onClose={() => setWithdrawing(undefined)} />
      )}
    </Page>
  );
}
