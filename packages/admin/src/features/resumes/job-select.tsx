import { type JobRow, listJobs } from '@jazb/core/contract/jobs';
import { limits } from '@jazb/core/domain';
import { Combobox, type ComboboxProps } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { read, useCan, useQuery } from '../../shared';

async function readJobs(cursor?: string): Promise<JobRow[]> {
  const { data, nextCursor } = await read(listJobs, { perPage: limits.pageSize, cursor });
  return nextCursor ? [...data, ...(await readJobs(nextCursor))] : data;
}

/** A choice among the jobs whose resumes the member may see. */
export function JobSelect(props: Omit<ComboboxProps<number>, 'options'>): ReactNode {
  const { t } = useLingui();
  const canViewJobs = useCan('jobs.view');
  const { data = [] } = useQuery(listJobs, canViewJobs ? { every: true } : null, () => readJobs());
  const options = data
    .filter(({ permissions }) => permissions.canViewResumes)
    .sort((a, b) => Number(b.isActive) - Number(a.isActive))
    .map(({ id, title, isActive }) => ({
      id,
      text: title,
      description: isActive ? undefined : t`Inactive`,
    }));
  return canViewJobs && <Combobox options={options} {...props} />;
}
