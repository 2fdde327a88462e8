import { Row, Stack, styled, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';

const Column = styled(Stack, {
  flex: 1,
  gap: '$2',
  padding: 10,
  border: '1px solid rgb(255 255 255 / 0.14)',
  borderRadius: 14,
  backgroundColor: 'rgb(255 255 255 / 0.08)',
});

const Slip = styled(Row, {
  padding: '14px 10px',
  borderRadius: 10,
  backgroundColor: '$raised',
  boxShadow: '$md',
  variants: {
    lifted: { true: { boxShadow: '$lg', transform: 'translateY(12px) rotate(-4deg) scale(1.08)' } },
  },
});

const Face = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 30,
  height: 30,
  borderRadius: '$full',
  variants: {
    tone: {
      info: { backgroundColor: '$infoSoft', color: '$infoText' },
      warning: { backgroundColor: '$warningSoft', color: '$warningText' },
      success: { backgroundColor: '$success', color: '$onSolid' },
    },
  },
});

const Line = styled('span', { height: 6, borderRadius: '$full', backgroundColor: '$borderStrong' });

/** A drawing of the pipeline board, with a card on its way to the next step. */
export function BoardSketch(): ReactElement {
  const { t } = useLingui();
  const columns = [
    { name: t`New resumes`, tone: 'info', widths: [80, 60, 90, 70] },
    { name: t`Interview`, tone: 'warning', widths: [65, 85, 75] },
    { name: t`Hired`, tone: 'success', widths: [80] },
  ] as const;
  return (
    <Row aria-hidden gap={3} align="stretch" css={{ width: '100%', maxWidth: 540 }}>
      {columns.map(({ name, tone, widths }) => (
        <Column key={tone}>
          <Text size="sm" weight="medium" truncate css={{ paddingInline: '$1' }}>
            {name}
          </Text>
          {widths.map((width, index) => (
            <Slip key={width} lifted={tone === 'warning' && index === widths.length - 1}>
              <Face tone={tone}>{tone === 'success' ? <Check /> : <UserRound />}</Face>
              <Stack grow gap={2}>
                <Line style={{ width: `${width}%` }} />
                <Line style={{ width: `${width / 2}%`, opacity: 0.5 }} />
              </Stack>
            </Slip>
          ))}
        </Column>
      ))}
    </Row>
  );
}
