import {
  listDeliveries,
  listWebhooks,
  pingWebhook,
  rotateWebhookSecret,
  type Webhook,
} from '@jazb/core/contract/webhooks';
import {
  Button,
  ConfirmDialog,
  CopyButton,
  Drawer,
  Heading,
  Inline,
  LoadMore,
  Ltr,
  Row,
  Stack,
  Text,
  toast,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import {
  call,
  ignoreApiError,
  Loaded,
  revalidate,
  usePagedOperation,
  useRecheck,
} from '../../shared';
import { DeliveryItem } from './delivery-item';

function Secret({ id, secret }: Webhook): ReactElement {
  const { t } = useLingui();
  const [isAsking, setAsking] = useState(false);
  return (
    <Stack gap={2}>
      <Heading as="h3" size="sm">{t`Signing secret`}</Heading>
      <Text size="sm" tone="muted">
        {t`The receiver checks each call with it, as the Standard Webhooks specification describes.`}
      </Text>
      <Inline>
        <CopyButton size="sm" text={secret} label={t`Copy the secret`} />
        <Button
          size="sm"
          variant="ghost"
          onClick={() => setAsking(true)}
        >{t`Replace the secret`}</Button>
        <Text size="xs" tone="faint">
          <Ltr>whsec_…{secret.slice(-5)}</Ltr>
        </Text>
      </Inline>
      <ConfirmDialog
        open={isAsking}
        title={t`Replace the secret`}
        description={t`For a day, calls are signed with both, so that you can update the receiver.`}
        onConfirm={async () => {
          toast.success((await call(rotateWebhookSecret, { id }, { quiet: true })).message);
          await revalidate(listWebhooks);
        }}
        onClose={() => setAsking(false)}
      />
    </Stack>
  );
}

interface WebhookDrawerProps {
  webhook: Webhook;
  onClose: () => void;
}

export function WebhookDrawer({ webhook, onClose }: WebhookDrawerProps): ReactElement {
  const { t } = useLingui();
  const { id, url, description } = webhook;
  const { query, paging } = usePagedOperation(listDeliveries, { id }, { refreshInterval: 20_000 });
  useRecheck(
    query.mutate,
    query.data?.data.some(({ status }) => status === 'pending'),
  );

  function ping(): void {
    call(pingWebhook, { id }).then(() => query.mutate(), ignoreApiError);
  }

  return (
    <Drawer open title={description ?? t`Webhook`} description={<Ltr>{url}</Ltr>} onClose={onClose}>
      <Stack gap={5}>
        <Secret {...webhook} />
        <Stack gap={2}>
          <Row justify="between">
            <Heading as="h3" size="sm">{t`Deliveries of the last 30 days`}</Heading>
            <Button size="sm" onClick={ping}>{t`Send a ping`}</Button>
          </Row>
          <Loaded query={query}>
            {({ data }) => (
              <div>
                {data.length === 0 && (
                  <Text size="sm" tone="muted">{t`Nothing has been sent yet.`}</Text>
                )}
                {data.map((delivery) => (
                  <DeliveryItem key={delivery.id} delivery={delivery} />
                ))}
                <LoadMore {...paging} />
              </div>
            )}
          </Loaded>
        </Stack>
      </Stack>
    </Drawer>
  );
}
