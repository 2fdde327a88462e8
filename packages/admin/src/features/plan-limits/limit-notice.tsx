import { getPlanUsage, type PlanUsage } from '@jazb/core/contract/plan-usage';
import { featureMissing, limitReached, type PlanFeature, planFeatures } from '@jazb/core/domain';
import { Button, Callout } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { $changeCount, useCan, useOperation, useProfile } from '../../shared';

export type NoticedLimit = keyof PlanUsage | PlanFeature;

const isFeature = (limit: NoticedLimit): limit is PlanFeature => limit in planFeatures;

/** Says so before a form is filled in vain. It takes no room while the plan has room. */
export function LimitNotice({ limits }: { limits: NoticedLimit[] }): ReactNode {
  const { t, i18n } = useLingui();
  const profile = useProfile();
  const canSeePlans = useCan('billing.view');
  const isCounted = limits.some((limit) => typeof profile[limit] === 'number');
  const { data: usage, mutate } = useOperation(getPlanUsage, isCounted ? {} : null);
  useEffect(() => $changeCount.listen(() => mutate()), [mutate]);

  const [message] = limits.flatMap((limit) => {
    if (isFeature(limit)) return profile[limit] ? [] : featureMissing(limit, i18n);
    const most = profile[limit];
    return usage && most !== null && usage[limit] >= most ? limitReached(limit, most, i18n) : [];
  });
  const upgrade = canSeePlans && (
    <Button asChild size="sm">
      <Link to="/financial/plans">{t`See the plans`}</Link>
    </Button>
  );
  return (
    message && (
      <Callout tone="warning" action={upgrade}>
        {message}
      </Callout>
    )
  );
}
