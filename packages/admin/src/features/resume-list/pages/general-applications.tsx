import type { AnswerOf } from '@jazb/core/contract/operation';
import { type getPool, updatePool } from '@jazb/core/contract/pool';
import { Switch } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { call, ignoreApiError, type Query, useCan } from '../../../shared';

export function GeneralApplications({
  query: { data: pool, mutate },
}: {
  query: Query<AnswerOf<typeof getPool>>;
}): ReactNode {
  const { t } = useLingui();
  const canChange = useCan('integration.manage');
  if (!pool) return null;

  const change = (takesApplications: boolean): void => {
    const changed = { ...pool, takesApplications };
    const saving = call(updatePool, { takesApplications, formId: pool.formId }).then(() => changed);
    mutate(saving, { optimisticData: changed }).catch(ignoreApiError);
  };

  return (
    <Switch
      label={t`Take general applications`}
      description={t`Visitors to your job list can send a resume without choosing a job.`}
      disabled={!canChange}
      value={pool.takesApplications}
      onChange={change}
    />
  );
}
