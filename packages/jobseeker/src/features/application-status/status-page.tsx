import {
  type ApplicationStanding,
  getApplicationStatus,
  withdrawApplication,
} from '@jazb/core/contract/application-status';
import { applicationStatuses, optionText } from '@jazb/core/domain';
import {
  Avatar,
  Button,
  Callout,
  Card,
  EmptyState,
  Heading,
  Row,
  Stack,
  Text,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { Loaded, PublicLayout, read, revalidate, useOperation, usePageTitle } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Link2Off } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router';
import { careersPath } from '../../shared';
import { applicationStandings, WithdrawDialog } from '../history';

function Standing({
  token,
  standing,
}: {
  token: string;
  standing: ApplicationStanding;
}): ReactElement {
  const { t, i18n } = useLingui();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const { company, jobTitle, status } = standing;
  const date = useFormat().date(standing.receivedAt);
  const locale = useLocale();
  const { tone, meaning } = applicationStandings[status];

  return (
    <Card padding="lg">
      <Stack>
        <Row gap={3}>
          <Avatar square size="lg" name={company.name} src={company.logo} />
          <Text weight="bold">
            <bdi>{company.name}</bdi>
          </Text>
        </Row>
        <div>
          <Heading as="h1" size="xl">
            <bdi>{jobTitle}</bdi>
          </Heading>
          <Text size="sm" tone="muted">{t`You applied on ${date}`}</Text>
        </div>
        <Callout tone={tone} title={optionText(applicationStatuses, status, i18n)}>
          {i18n._(meaning)}
        </Callout>
        <Button asChild size="lg">
          <a href={careersPath(locale, company.slug)}>{t`The company's other jobs`}</a>
        </Button>
        {standing.canWithdraw && (
          <Button size="lg" variant="dangerGhost" onClick={() => setWithdrawing(true)}>
            {t`Withdraw my application`}
          </Button>
        )}
      </Stack>
      {isWithdrawing && (
        <WithdrawDialog
          company={company.name}
          job={jobTitle}
          onWithdraw={(reason) =>
            read(withdrawApplication, { token, reason }).finally(() =>
              revalidate(getApplicationStatus),
            )
          }
          onClose={() => setWithdrawing(false)}
        />
      )}
    </Card>
  );
}

export function StatusPage(): ReactElement {
  const { t } = useLingui();
  const { token = '' } = useParams();
  const query = useOperation(getApplicationStatus, { token });
  usePageTitle(t`Your application`);
  return (
    <PublicLayout>
      {[404, 410, 422].includes(query.error?.code ?? 0) ? (
        <EmptyState
          titleAs="h1"
          tone="neutral"
          icon={<Link2Off />}
          title={query.error?.message}
          description={t`Ask whoever sent it for a new link.`}
        />
      ) : (
        <Loaded query={query}>
          {(standing) => <Standing token={token} standing={standing} />}
        </Loaded>
      )}
    </PublicLayout>
  );
}
