import {
  listSentApplications,
  type SentApplication,
  type SentStatus,
} from '@jazb/core/contract/seeker-applications';
import { Button, Card, Divider, LoadMore, Row, Stack, Text } from '@jazb/ui';
import { Loaded, Page, usePagedOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { ApplicationSummary, NoApplications } from './application-summary';
import { WithdrawDialog } from './withdraw-dialog';

export function HistoryPage(): ReactElement {
  const { t } = useLingui();
  const { query, paging } = usePagedOperation(listSentApplications, {});
  const [withdrawing, setWithdrawing] = useState<SentApplication>();
  const meanings: Record<SentStatus, string> = {
    received: t`Your resume has arrived, and is waiting to be read.`,
    inReview: t`The hiring team is considering you, and will contact you if they need to.`,
    hired: t`Congratulations, and welcome to the team.`,
    notSelected: t`Thank you for your time. The company is not going further this time.`,
    withdrawn: t`If you change your mind, please contact the company.`,
    closed: t`The company is no longer reviewing this application.`,
  };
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
                        {meanings[application.status]}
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
