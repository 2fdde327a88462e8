import { getPlanUsage, type PlanUsage } from '@jazb/core/contract/plan-usage';
import { countedLimits, type PlanFeature, planFeatures } from '@jazb/core/domain';
import { Callout, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useOperation, useProfile } from '../../../shared';
import type { OfferedPlan } from './plan-card';

/** What the company has today that this plan would not let it add to. */
export function Shortfalls({ limits }: Pick<OfferedPlan, 'limits'>): ReactNode {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  const profile = useProfile();
  const usage = useOperation(getPlanUsage, {}).data;

  const exceeded = (Object.keys(countedLimits) as (keyof typeof countedLimits)[]).flatMap(
    (limit) => {
      const [inUse, most] = [usage?.[limit as keyof PlanUsage] ?? 0, limits[limit]];
      if (!most || inUse <= most) return [];
      const what = i18n._(countedLimits[limit]);
      const [used, allowed] = [format.number(inUse), format.number(most)];
      return t`${what}: you have ${used}, and it allows ${allowed}`;
    },
  );
  const lost = (Object.keys(planFeatures) as PlanFeature[]).flatMap((feature) => {
    const what = i18n._(planFeatures[feature]);
    return profile[feature] && !limits[feature] ? t`${what}: not in this plan` : [];
  });
  const lines = [...exceeded, ...lost];
  if (lines.length === 0) return null;
  return (
    <Callout tone="warning" title={t`This plan has less than you have now`}>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
      {t`Nothing is deleted. Where you are over a limit of this plan, you cannot add more.`}
    </Callout>
  );
}
