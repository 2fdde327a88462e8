import { getPool } from '@jazb/core/contract/pool';
import { Combobox } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCan, useOperation } from '../../shared';
import { type JobSelectProps, useJobOptions } from '../../shared/catalogue';

/** Where resumes are put: a job, or the talent pool. */
export function DestinationSelect({ value, ...rest }: JobSelectProps): ReactElement {
  const { t } = useLingui();
  const jobs = useJobOptions();
  const pool = useOperation(getPool, useCan('pool.use') ? {} : null).data;
  return (
    <Combobox
      options={pool ? [...jobs, { id: pool.jobId, text: t`Talent pool` }] : jobs}
      value={value ? Number(value) : null}
      {...rest}
    />
  );
}
