import { type EmergencyLevel, emergencyLevels } from '@jazb/core/domain';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Option } from '../fields/option';
import { Text, VisuallyHidden } from '../text/text';
import { styled } from '../theme/stitches';

const Root = styled('span', {
  position: 'relative',
  display: 'inline-flex',
  alignItems: 'center',
  gap: '$2',
  verticalAlign: 'middle',
  variants: {
    level: {
      1: { color: '$success' },
      2: { color: '$info' },
      3: { color: '$warning' },
      4: { color: '$danger' },
    },
  },
});

const Bar = styled('span', { display: 'flex', gap: 2 });

const Segment = styled('span', {
  width: 12,
  height: 6,
  borderRadius: 2,
  backgroundColor: '$muted',
  variants: { filled: { true: { backgroundColor: 'currentColor' } } },
});

/** The four levels with their names, ready for a select. */
export function useEmergencyOptions(): Option<EmergencyLevel>[] {
  const { t } = useLingui();
  const names = {
    1: t({ message: 'Low', context: 'priority' }),
    2: t({ message: 'Medium', context: 'priority' }),
    3: t({ message: 'Urgent', context: 'priority' }),
    4: t({ message: 'Very urgent', context: 'priority' }),
  };
  return emergencyLevels.map((id) => ({ id, text: names[id] }));
}

export interface EmergencyBarProps {
  level: EmergencyLevel;
  hideLabel?: boolean;
}

export function EmergencyBar({ level, hideLabel }: EmergencyBarProps): ReactElement {
  const name = useEmergencyOptions().find(({ id }) => id === level)?.text;
  return (
    <Root level={level}>
      <Bar aria-hidden>
        {emergencyLevels.map((step) => (
          <Segment key={step} filled={step <= level} />
        ))}
      </Bar>
      {hideLabel ? (
        <VisuallyHidden>{name}</VisuallyHidden>
      ) : (
        <Text size="sm" tone="default">
          {name}
        </Text>
      )}
    </Root>
  );
}
