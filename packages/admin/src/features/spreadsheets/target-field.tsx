import { getPool } from '@jazb/core/contract/pool';
import { Checkbox, Field, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCan, useOperation } from '../../shared';
import { JobSelect } from '../../shared/catalogue';

interface TargetFieldProps {
  jobId: number | null;
  onChange: (jobId: number | null) => void;
  disabled: boolean;
  error?: string;
}

/** Where the candidates go: a job, or the talent pool. */
export function TargetField({ jobId, onChange, disabled, error }: TargetFieldProps): ReactElement {
  const { t } = useLingui();
  const poolId = useOperation(getPool, useCan('pool.use') ? {} : null).data?.jobId;
  const isPool = jobId === poolId;
  return (
    <Stack gap={2}>
      <Field label={t`Job`} error={error}>
        <JobSelect value={jobId} onChange={onChange} disabled={disabled || isPool} />
      </Field>
      {poolId && (
        <Checkbox
          label={t`Add them to the talent pool instead`}
          value={isPool}
          disabled={disabled}
          onChange={(isChosen) => onChange(isChosen ? poolId : null)}
        />
      )}
    </Stack>
  );
}
