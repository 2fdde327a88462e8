import type { JobRow } from '@jazb/core/contract/jobs';
import { styled, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

const Stages = styled('dl', {
  display: 'grid',
  gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
  gap: '$2',
  margin: 0,
  lineHeight: '$tight',
  '& > div': {
    display: 'flex',
    flexDirection: 'column-reverse',
    justifyContent: 'flex-end',
    gap: 2,
  },
  '& dd': { margin: 0 },
});

const Track = styled('div', {
  height: 4,
  marginBlock: 2,
  overflow: 'hidden',
  borderRadius: '$full',
  backgroundColor: '$muted',
});

const Fill = styled('div', { height: '100%', borderRadius: '$full' });

export function Funnel({ counts }: { counts: JobRow['resumeCounts'] }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  if (counts.total === 0) return <Text size="sm" tone="faint">{t`No resume has arrived yet`}</Text>;

  const stages = [
    { name: t({ message: 'New', context: 'step kind' }), count: counts.new, color: '$info' },
    {
      name: t({ message: 'In progress', context: 'candidates' }),
      count: counts.inProgress,
      color: '$accent',
    },
    { name: t`Hired`, count: counts.hired, color: '$success' },
    { name: t`Archive`, count: counts.archived, color: '$borderControl' },
  ];
  return (
    <Stages>
      {stages.map(({ name, count, color }) => (
        <div key={color}>
          <Text as="dt" size="xs" tone="muted">
            {name}
          </Text>
          <dd>
            <Text weight="bold" tone={count ? 'default' : 'faint'}>
              {format.number(count)}
            </Text>
            <Track>
              <Fill
                css={{ backgroundColor: color }}
                style={{ width: `${Math.ceil((100 * count) / counts.total)}%` }}
              />
            </Track>
          </dd>
        </div>
      ))}
    </Stages>
  );
}
