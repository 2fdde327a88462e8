import { getPlanUsage } from '@jazb/core/contract/plan-usage';
import { type CountedLimit, countedLimits } from '@jazb/core/domain';
import { Row, Skeleton, Stack, styled, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, useOperation, useProfile } from '../../shared';

const Meters = styled('ul', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
  gap: '$3 $6',
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

const Track = styled('div', {
  height: 4,
  overflow: 'hidden',
  borderRadius: '$full',
  backgroundColor: '$muted',
  '& > div': { height: '100%', backgroundColor: '$focus' },
  variants: { isFull: { true: { '& > div': { backgroundColor: '$warning' } } } },
});

/** How much of each of the plan's limits is in use. */
export function PlanUsage({ only }: { only?: CountedLimit[] }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  const profile = useProfile();
  return (
    <Loaded query={useOperation(getPlanUsage, {})} placeholder={<Skeleton height={64} />}>
      {(usage) => (
        <Meters>
          {(only ?? (Object.keys(countedLimits) as CountedLimit[])).map((limit) => {
            if (limit === 'stepCount') return null;
            const most = profile[limit];
            const [used, allowed] = [format.number(usage[limit]), format.number(most ?? 0)];
            const share = most ? usage[limit] / most : 0;
            return (
              <Stack as="li" key={limit} gap={1}>
                {/* With no track to join them, the figure goes under its label. */}
                <Row
                  justify="between"
                  css={most === null ? { display: 'grid', gap: 0 } : undefined}
                >
                  <Text size="sm" tone="muted">
                    {i18n._(countedLimits[limit])}
                  </Text>
                  <Text size="sm" weight="medium" css={{ flex: 'none' }}>
                    {most === null ? t`${used}, with no limit` : t`${used} of ${allowed}`}
                  </Text>
                </Row>
                {most !== null && (
                  <Track isFull={share >= 1}>
                    <div style={{ width: `${Math.min(1, share) * 100}%` }} />
                  </Track>
                )}
              </Stack>
            );
          })}
        </Meters>
      )}
    </Loaded>
  );
}
