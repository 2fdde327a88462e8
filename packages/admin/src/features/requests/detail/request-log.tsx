import type { RequestLogEntry } from '@jazb/core/contract/request-shapes';
import { Badge, Card, CardHeader, styled, Text, Timeline, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  ArrowLeftRight,
  type LucideIcon,
  Megaphone,
  Pencil,
  Plus,
  ShieldAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { decisions } from './decisions';
import { LogSentence } from './log-sentence';

const looks: Record<RequestLogEntry['type'], { Icon: LucideIcon }> = {
  ...decisions,
  create: { Icon: Plus },
  edit: { Icon: Pencil },
  handOver: { Icon: ArrowLeftRight },
  publish: { Icon: Megaphone },
};

const Note = styled(Text, {
  width: 'fit-content',
  maxWidth: '100%',
  marginBlockStart: '$1',
  padding: '$1 $3',
  borderRadius: '$md',
  backgroundColor: '$subtle',
  color: '$text',
});

export function RequestLog({ log }: { log: RequestLogEntry[] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const title = t`Request history`;
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title} />
      <Timeline
        items={log.map((entry) => {
          const { Icon } = looks[entry.type];
          return {
            id: entry.id,
            icon: <Icon />,
            title: (
              <Text weight="regular">
                <LogSentence entry={entry} />{' '}
                {entry.isOverride && (
                  <Badge tone="warning" css={{ verticalAlign: 'middle' }}>
                    <ShieldAlert /> {t`Override`}
                  </Badge>
                )}
              </Text>
            ),
            meta: format.dateTime(entry.at),
            description: entry.note && <Note multiline>{entry.note}</Note>,
          };
        })}
      />
    </Card>
  );
}
