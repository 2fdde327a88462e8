import { useLingui } from '@lingui/react/macro';
import { Check, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Inline, Stack } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { Text, VisuallyHidden } from '../text/text';
import { styled } from '../theme/stitches';
import { StepMarker } from './step-marker';

const Entry = styled('li', {
  position: 'relative',
  display: 'flex',
  gap: '$3',
  '&:not(:last-child)': {
    paddingBlockEnd: '$5',
    '&::before': {
      content: '""',
      position: 'absolute',
      insetBlockStart: 30,
      insetBlockEnd: 4,
      insetInlineStart: 12,
      width: 2,
      borderRadius: 1,
      backgroundColor: '$border',
    },
  },
  variants: {
    passed: { true: { '&:not(:last-child)::before': { backgroundColor: '$accentBorder' } } },
  },
});

export type TimelineStatus = 'completed' | 'inProgress' | 'rejected' | 'pending';

export interface TimelineItem {
  id: string | number;
  title: ReactNode;
  status?: TimelineStatus;
  /** Replaces the number, for a history of events. */
  icon?: ReactNode;
  /** When or by whom. */
  meta?: ReactNode;
  description?: ReactNode;
}

const statusIcons: Partial<Record<TimelineStatus, ReactNode>> = {
  completed: <Check />,
  rejected: <X />,
};

export function Timeline({ items }: { items: readonly TimelineItem[] }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const statusNames = {
    completed: t`Completed`,
    inProgress: t`In progress`,
    rejected: t`Rejected`,
    pending: '',
  };
  return (
    <Stack as="ol" gap={0}>
      {items.map(({ id, title, status = 'pending', icon, meta, description }, index) => (
        <Entry
          key={id}
          passed={status === 'completed'}
          aria-current={status === 'inProgress' ? 'step' : undefined}
        >
          <StepMarker aria-hidden status={status}>
            {icon ?? statusIcons[status] ?? format.number(index + 1)}
          </StepMarker>
          <Stack gap={0} grow>
            <Inline justify="between" align="baseline" css={{ rowGap: 0 }}>
              <Text weight="medium">
                {title} <VisuallyHidden>{statusNames[status]}</VisuallyHidden>
              </Text>
              {meta && (
                <Text size="xs" tone="faint">
                  {meta}
                </Text>
              )}
            </Inline>
            {description && (
              <Text as="div" size="sm" tone="muted">
                {description}
              </Text>
            )}
          </Stack>
        </Entry>
      ))}
    </Stack>
  );
}
