import { deleteWebhook, listWebhooks, type Webhook } from '@jazb/core/contract/webhooks';
import { Badge, Inline, Ltr, Stack, Text } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { ScrollText, Webhook as WebhookIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIdParam, useOperation } from '../../shared';
import { ActionButton, CataloguePage } from '../../shared/catalogue';
import { WebhookDialog } from './webhook-dialog';
import { WebhookDrawer } from './webhook-drawer';

function Standing({ isEnabled, isFailing }: Webhook): ReactElement {
  const { t } = useLingui();
  if (!isEnabled) return <Badge dot>{t`Switched off`}</Badge>;
  return (
    <Badge dot tone={isFailing ? 'danger' : 'success'}>
      {isFailing ? t`Failing` : t`Active`}
    </Badge>
  );
}

function Summary(webhook: Webhook): ReactElement {
  const { url, description, events } = webhook;
  const { t } = useLingui();
  const count = events.length;
  return (
    <Stack gap={0} align="start">
      {description && <Text weight="medium">{description}</Text>}
      <Text size="sm">
        <Ltr>{url}</Ltr>
      </Text>
      <Inline>
        <Standing {...webhook} />
        <Text size="xs" tone="muted">
          {count > 0
            ? t`${plural(count, { one: '# event', other: '# events' })}`
            : t`For step rules`}
        </Text>
      </Inline>
    </Stack>
  );
}

export function WebhooksPage(): ReactElement {
  const { t } = useLingui();
  const query = useOperation(listWebhooks, {});
  const [openId, setOpenId] = useIdParam('webhookId');
  const entries = query.data?.data.map((each) => ({
    ...each,
    name: each.description ?? new URL(each.url).host,
  }));
  const open = entries?.find(({ id }) => id === openId);

  function close(): void {
    setOpenId(null);
    query.mutate();
  }

  return (
    <CataloguePage
      title={t`Webhooks`}
      description={t`Tell your other systems, as it happens, when someone applies, moves or is hired.`}
      query={{ ...query, data: entries && { data: entries } }}
      addLabel={t`New webhook`}
      empty={{
        icon: <WebhookIcon />,
        title: t`No webhooks yet`,
        description: t`Add an address, and each event that you choose is posted to it as signed JSON.`,
      }}
      columns={[{ header: t`Webhook`, cell: (entry) => <Summary {...entry} />, wrap: true }]}
      actions={({ id, name }) => (
        <ActionButton
          label={t`Log and secret of ${name}`}
          icon={<ScrollText />}
          onClick={() => setOpenId(id)}
        />
      )}
      editor={WebhookDialog}
      remover={deleteWebhook}
      deleteNote={() => t`Its log goes with it, and step rules can no longer call this address.`}
    >
      {open && <WebhookDrawer webhook={open} onClose={close} />}
    </CataloguePage>
  );
}
