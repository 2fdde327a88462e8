import type { ProviderHealth } from '@jazb/core/contract/operator-installation';
import { gatewayTitles } from '@jazb/core/domain';
import { Badge, Table, Td, Text, Th, type Tone, Tr, useFormat } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Fault } from './fault';

const names: Record<ProviderHealth['id'], MessageDescriptor> = {
  sms: msg`SMS`,
  email: msg`Email`,
  zarinpal: gatewayTitles.zarinpal,
  zibal: gatewayTitles.zibal,
  payment: msg`Payment gateway`,
  storage: msg`File storage`,
  mailbox: msg`Companies' mailboxes`,
};

function stateOf({ setUp, succeededAt, failedAt }: ProviderHealth): [MessageDescriptor, Tone] {
  if (setUp === 'missing') return [msg`Not set up`, 'neutral'];
  if (setUp === 'simulated') return [msg`Simulated in local mode`, 'info'];
  if (failedAt && failedAt > (succeededAt ?? '')) return [msg`The last attempt failed`, 'danger'];
  return succeededAt ? [msg`Working`, 'success'] : [msg`Set up, and not used yet`, 'accent'];
}

export function Providers({ providers }: { providers: ProviderHealth[] }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const never = <Text tone="muted">{t`None recorded`}</Text>;
  return (
    <Table stacked label={t`Outside services`}>
      <thead>
        <tr>
          <Th>{t`Service`}</Th>
          <Th>{t`Status`}</Th>
          <Th>{t`Last success`}</Th>
          <Th>{t`Last failure`}</Th>
        </tr>
      </thead>
      <tbody>
        {providers.map((provider) => {
          const { id, succeededAt, failedAt, fault } = provider;
          const [state, tone] = stateOf(provider);
          return (
            <Tr key={id}>
              <Td>
                <Text weight="medium">{i18n._(names[id])}</Text>
              </Td>
              <Td label={t`Status`}>
                <Badge dot tone={tone}>
                  {i18n._(state)}
                </Badge>
              </Td>
              <Td label={t`Last success`}>{succeededAt ? format.dateTime(succeededAt) : never}</Td>
              <Td wrap label={t`Last failure`}>
                <div>
                  <div>{failedAt ? format.dateTime(failedAt) : never}</div>
                  {fault && <Fault>{fault}</Fault>}
                </div>
              </Td>
            </Tr>
          );
        })}
      </tbody>
    </Table>
  );
}
