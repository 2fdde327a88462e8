import { listAdAlerts } from '@jazb/core/contract/ad-alerts';
import { readSearchQuery } from '@jazb/core/contract/board-address';
import { maxAdAlerts } from '@jazb/core/domain';
import { Button, Callout, EmptyState, Stack, useNumberFormat } from '@jazb/ui';
import { Loaded, Page, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { BellRing, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { AlertCard } from './alert-card';
import { AlertDialog } from './alert-dialog';

export function AlertsPage(): ReactElement {
  const { t } = useLingui();
  const query = useOperation(listAdAlerts, {});
  const [params, setParams] = useSearchParams();
  const most = useNumberFormat().number(maxAdAlerts);
  const count = query.data?.data.length ?? 0;
  const isFull = count >= maxAdAlerts;
  const canSend = query.data?.channels.length !== 0;
  const addButton = canSend && !isFull && (
    <Button
      variant="primary"
      icon={<Plus />}
      onClick={() => setParams({ new: '1' }, { replace: true })}
    >
      {t`New alert`}
    </Button>
  );
  return (
    <Page
      layout="narrow"
      title={t`Ad alerts`}
      description={t`We send you the new ads that match a search, and nothing when there is none.`}
      actions={count > 0 && addButton}
    >
      <Loaded query={query}>
        {({ data: alerts, ...choices }) => (
          <>
            {!canSend && (
              <Callout tone="warning">{t`This site cannot send SMS or email yet, so no alert is sent.`}</Callout>
            )}
            {isFull && (
              <Callout>{t`You can have up to ${most} alerts. Delete or change one of them.`}</Callout>
            )}
            {count === 0 ? (
              <EmptyState
                icon={<BellRing />}
                title={t`You have no alerts yet`}
                description={t`Say what job you are looking for, and hear of it by SMS or email.`}
                action={addButton}
              />
            ) : (
              <Stack as="ul" gap={3} aria-label={t`Ad alerts`}>
                {alerts.map((alert) => (
                  <AlertCard key={alert.id} alert={alert} choices={choices} />
                ))}
              </Stack>
            )}
            {addButton && params.has('new') && (
              <AlertDialog
                choices={choices}
                start={{ board: params.get('board'), filter: readSearchQuery(params) }}
                onClose={() => setParams({}, { replace: true })}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
