import { getMessaging, type MessagePreview } from '@jazb/core/contract/messages';
import { Callout, Inline, Ltr, Row, Stack, styled, Text, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useOperation } from '../../shared';
import { MessageBubble } from './message-bubble';
import type { Preview } from './use-preview';

const Recipients = styled('details', {
  fontSize: '$sm',
  '& summary': { paddingBlock: '$1', color: '$textMuted', cursor: 'pointer' },
});

function RecipientList({ recipients, doneCount }: MessagePreview): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const more = doneCount - recipients.length;
  return (
    <Recipients open={doneCount <= 3}>
      <summary>{t`${plural(doneCount, { one: '# recipient', other: '# recipients' })}`}</summary>
      <Stack as="ul" gap={1}>
        {recipients.map(({ id, name, addresses }) => (
          <Inline as="li" key={id} gap={2}>
            <bdi>{name}</bdi>
            {addresses.map((address) => (
              <Text key={address} tone="muted" size="xs">
                <Ltr>{address.includes('@') ? address : format.digits(address)}</Ltr>
              </Text>
            ))}
          </Inline>
        ))}
        {more > 0 && <li>{t`${plural(more, { one: 'and # other', other: 'and # others' })}`}</li>}
      </Stack>
    </Recipients>
  );
}

function Totals({ smsCount, emailCount, parts, cost }: MessagePreview): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const wallet = useOperation(getMessaging, {}).data?.wallet;
  const balance = format.rials(wallet?.balance ?? 0);
  const counts = [
    smsCount > 0 &&
      t`${plural(smsCount, { one: '# SMS', other: '# SMS' })}, ${plural(parts, { one: '# part', other: '# parts' })} in all`,
    emailCount > 0 && t`${plural(emailCount, { one: '# email', other: '# emails' })}`,
  ];

  return (
    <Inline justify="between" css={{ rowGap: 0 }}>
      <Text size="sm">{counts.filter(Boolean).join(' – ')}</Text>
      {wallet && smsCount > 0 && (
        <Row align="baseline">
          <Text weight="bold">{format.rials(cost)}</Text>
          <Text size="xs" tone="muted">{t`Wallet: ${balance}`}</Text>
        </Row>
      )}
    </Inline>
  );
}

interface SendingSummaryProps {
  preview: Preview;
  /** What happens if it is sent with too little credit. */
  whenShort: string;
  /** Beside the recipients. */
  action?: ReactNode;
}

/** What it costs, the words as the first recipient gets them, and everyone who will. */
export function SendingSummary({ preview, whenShort, action }: SendingSummaryProps): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { data, failure, isCurrent } = preview;
  if (failure) return <Callout tone="danger">{failure}</Callout>;
  if (!data) return null;
  const [first] = data.recipients;
  const missing = format.rials(data.missing);
  return (
    <Stack as="section" gap={2} aria-label={t`Preview`} aria-busy={!isCurrent}>
      {first && (
        <>
          <Totals {...data} />
          <MessageBubble subject={data.emailCount > 0 ? first.subject : null} text={first.text} />
          <Row justify="between" align="start">
            <RecipientList {...data} />
            {action && (
              <Text size="sm" css={{ flex: 'none', paddingBlock: '$1' }}>
                {action}
              </Text>
            )}
          </Row>
        </>
      )}
      {data.skipped.map(({ reason, text, count }) => (
        <Callout key={reason} tone="warning">
          {t`${plural(count, { one: '# resume is', other: '# resumes are' })} left out: ${text}`}
        </Callout>
      ))}
      {data.missing > 0 && (
        <Callout tone="danger" title={t`The wallet is ${missing} short`}>
          {whenShort}
        </Callout>
      )}
    </Stack>
  );
}
