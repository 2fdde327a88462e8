import { type JobRow, listJobs } from '@jazb/core/contract/jobs';
import { limits } from '@jazb/core/domain';
import { Combobox, type ComboboxProps, type Option } from '@jazb/ui';
import { read, useQuery } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useCan } from '../api/use-profile';

async function readJobs(cursor?: string): Promise<JobRow[]> {
  const { data, nextCursor } = await read(listJobs, { perPage: limits.pageSize, cursor });
  return nextCursor ? [...data, ...(await readJobs(nextCursor))] : data;
}

export interface JobSelectProps extends Omit<ComboboxProps<number>, 'options' | 'value'> {
  value: number | string | null | undefined;
  exceptId?: number;
}

/** The jobs that the member may see, active ones first. */
export function useJobOptions(): Option<number>[] {
  const { t } = useLingui();
  const canViewJobs = useCan('jobs.view');
  const { data = [] } = useQuery(listJobs, canViewJobs ? { every: true } : null, () => readJobs());
  return [...data]
    .sort((a, b) => Number(b.isActive) - Number(a.isActive))
    .map(({ id, title, isActive }) => ({
      id,
      text: title,
      description: isActive ? undefined : t`Inactive`,
    }));
}

export function JobSelect({ value, exceptId, ...rest }: JobSelectProps): ReactNode {
  const options = useJobOptions().filter(({ id }) => id !== exceptId);
  return (
    useCan('jobs.view') && (
      <Combobox options={options} value={value ? Number(value) : null} {...rest} />
    )
  );
}
