import type { AuditCategory, listAuditLog } from '@jazb/core/contract/audit-log';
import type { OutputOf } from '@jazb/core/contract/operation';
import { Ltr, Row, Table, Td, Text, Th, Tr, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download, KeyRound, LogIn, type LucideIcon, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { compactRow } from '../../shared/catalogue';

type AuditEvent = OutputOf<typeof listAuditLog>['data'][number];

const looks: Record<AuditCategory, { Icon: LucideIcon; colour: string }> = {
  signIn: { Icon: LogIn, colour: '$textFaint' },
  access: { Icon: KeyRound, colour: '$warningText' },
  export: { Icon: Download, colour: '$infoText' },
  deletion: { Icon: Trash2, colour: '$dangerText' },
};

export function AuditTable({ events }: { events: AuditEvent[] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  return (
    <Table stacked label={t`Audit log`}>
      <thead>
        <tr>
          <Th>{t`Event`}</Th>
          <Th>{t`Member`}</Th>
          <Th narrow>{t`Time`}</Th>
          <Th narrow>{t`IP address`}</Th>
        </tr>
      </thead>
      <tbody>
        {events.map(({ id, category, text, actorName, at, ip }) => {
          const { Icon, colour } = looks[category];
          return (
            <Tr key={id} css={compactRow}>
              <Td wrap>
                <Row css={{ '& > svg': { color: colour } }}>
                  <Icon />
                  <Text css={{ overflowWrap: 'anywhere' }}>{text}</Text>
                </Row>
              </Td>
              <Td>
                <bdi>{actorName}</bdi>
              </Td>
              <Td>
                <Text size="sm" tone="muted">
                  {format.dateTime(at)}
                </Text>
              </Td>
              <Td>
                <Text size="sm" tone="muted">
                  <Ltr>{ip}</Ltr>
                </Text>
              </Td>
            </Tr>
          );
        })}
      </tbody>
    </Table>
  );
}
