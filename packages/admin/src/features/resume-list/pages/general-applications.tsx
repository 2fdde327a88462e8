import { listForms } from '@jazb/core/contract/forms';
import type { AnswerOf } from '@jazb/core/contract/operation';
import { type getPool, updatePool } from '@jazb/core/contract/pool';
import { Inline, Select, Switch } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { call, ignoreApiError, type Query } from '../../../shared';
import { optionOf, useChoices } from '../../../shared/catalogue';

type Pool = AnswerOf<typeof getPool>;

export function GeneralApplications({
  query: { data: pool, mutate },
}: {
  query: Query<Pool>;
}): ReactNode {
  const { t } = useLingui();
  const { choices: forms, status } = useChoices(listForms);
  if (!pool) return null;

  const change = (changes: Partial<Pool>): void => {
    const changed = { ...pool, ...changes };
    const { takesApplications, formId } = changed;
    const saving = call(updatePool, { takesApplications, formId }).then(() => changed);
    mutate(saving, { optimisticData: changed }).catch(ignoreApiError);
  };

  return (
    <Inline gap={3}>
      <Switch
        label={t`Take general applications`}
        description={t`Visitors to your job list can send a resume without choosing a job.`}
        value={pool.takesApplications}
        onChange={(takesApplications) => change({ takesApplications })}
      />
      {pool.takesApplications && (
        <Select
          aria-label={t`Form for general applications`}
          value={pool.formId}
          onChange={(formId) => formId && change({ formId })}
          options={forms.map(optionOf)}
          css={{ width: 180, '@phone': { width: '100%' } }}
          {...status}
        />
      )}
    </Inline>
  );
}
