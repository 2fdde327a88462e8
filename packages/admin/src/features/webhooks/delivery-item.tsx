import {
  type Delivery,
  deliveryFaults,
  listDeliveries,
  resendDelivery,
} from '@jazb/core/contract/webhooks';
import { optionText } from '@jazb/core/domain';
import { Badge, Button, CodeBlock, Ltr, Stack, styled, Text, type Tone, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { call, ignoreApiError, revalidate } from '../../shared';

const Entry = styled('details', {
  borderBlockStart: '1px solid $border',
  '& summary': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '$1 $3',
    padding: '$3 $1',
    cursor: 'pointer',
    '&:hover': { backgroundColor: '$subtle' },
  },
  '&[open]': { paddingBlockEnd: '$3' },
});

export function DeliveryItem({ delivery }: { delivery: Delivery }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const { id, type, status, attempts, httpStatus, fault, nextAttemptAt } = delivery;
  const looks: Record<Delivery['status'], [Tone, string]> = {
    pending: [fault ? 'warning' : 'neutral', t`Queued`],
    succeeded: ['success', t`Delivered`],
    failed: ['danger', t`Failed`],
  };
  const [tone, label] = looks[status];
  const date = nextAttemptAt && format.dateTime(nextAttemptAt);

  function resend(): void {
    call(resendDelivery, { id }).then(() => revalidate(listDeliveries), ignoreApiError);
  }

  return (
    <Entry>
      <summary>
        <Badge dot tone={tone}>
          {label}
        </Badge>
        <Ltr>{type}</Ltr>
        <Text size="xs" tone="faint" css={{ marginInlineStart: 'auto' }}>
          {format.dateTime(delivery.createdAt)}
        </Text>
        {fault && (
          <Text size="sm" tone="danger" css={{ flexBasis: '100%' }}>
            {optionText(deliveryFaults, fault, i18n)} {httpStatus && <Ltr>(HTTP {httpStatus})</Ltr>}
          </Text>
        )}
      </summary>
      <Stack gap={2}>
        <Text size="sm" tone="muted">
          {t`${plural(attempts, { one: '# attempt', other: '# attempts' })} so far.`}{' '}
          {date && t`The next is on ${date}.`}
        </Text>
        <CodeBlock
          title={t`Request body`}
          code={JSON.stringify(JSON.parse(delivery.body), null, 2)}
        />
        <Button
          size="sm"
          disabled={status === 'pending' && !nextAttemptAt}
          onClick={resend}
          css={{ alignSelf: 'start' }}
        >{t`Send again`}</Button>
      </Stack>
    </Entry>
  );
}
