import { limits } from '@jazb/core/domain';
import { Text, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

/** Marks are given to a quarter, and keep both decimals. */
export function useScoreFormat(): (score: number) => string {
  return new Intl.NumberFormat(useLocale(), { maximumFractionDigits: 2 }).format;
}

export function ScoreFigure({ score, large }: { score: number; large?: boolean }): ReactElement {
  const { t } = useLingui();
  const format = useScoreFormat();
  const most = format(limits.score);
  return (
    <Text css={{ flex: 'none', whiteSpace: 'nowrap' }}>
      <Text weight="bold" size={large ? 'xl' : 'md'} tone="default">
        {format(score)}
      </Text>{' '}
      <Text size="xs" tone="faint">{t`out of ${most}`}</Text>
    </Text>
  );
}
