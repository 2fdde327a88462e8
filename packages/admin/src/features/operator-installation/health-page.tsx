import { listFailedTasks, listProviderHealth } from '@jazb/core/contract/operator-installation';
import { EmptyState, Heading, Stack, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded, Page, useOperation } from '../../shared';
import { FailedTasks } from './failed-tasks';
import { Providers } from './providers';

const live = { refreshInterval: 10_000 };

export function HealthPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const failed = useOperation(listFailedTasks, {}, live);
  const shown = format.number(failed.data?.data.length ?? 0);
  const total = format.number(failed.data?.total ?? 0);
  return (
    <Page title={t`System health`}>
      <Stack as="section" gap={3}>
        <Heading>{t`Outside services`}</Heading>
        <Loaded query={useOperation(listProviderHealth, {}, live)}>
          {({ data }) => <Providers providers={data} />}
        </Loaded>
      </Stack>
      <Stack as="section" gap={3}>
        <div>
          <Heading>{t`Failed queue jobs`}</Heading>
          <Text as="p" size="sm" tone="muted">
            {t`Each has used up its retries, and stays here for a week. What it carried is never shown.`}
            {shown !== total && ` ${t`These are the latest ${shown} of ${total}.`}`}
          </Text>
        </div>
        <Loaded query={failed}>
          {({ data }) =>
            data.length > 0 ? (
              <FailedTasks tasks={data} />
            ) : (
              <EmptyState
                compact
                tone="success"
                icon={<CircleCheck />}
                title={t`No job has failed`}
              />
            )
          }
        </Loaded>
      </Stack>
    </Page>
  );
}
