import { getJob, listJobs } from '@jazb/core/contract/jobs';
import { limits } from '@jazb/core/domain';
import { Combobox, Field } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';

const noJob = 0;

interface JobChoiceProps {
  /** What choosing no job means. */
  noneLabel: string;
  value: number | null;
  onChange: (jobId: number | null) => void;
}

export function JobChoice({ noneLabel, value, onChange }: JobChoiceProps): ReactElement {
  const { t } = useLingui();
  const active = useOperation(listJobs, { isActive: true, perPage: limits.pageSize });
  const jobs = active.data?.data.map(({ id, title }) => ({ id, text: title }));
  // A link from the job list may name a job that is inactive, or beyond the first page.
  const isUnlisted = value && jobs && !jobs.some(({ id }) => id === value);
  const unlisted = useOperation(getJob, isUnlisted ? { id: value } : null);
  const options = [
    { id: noJob, text: noneLabel },
    ...(unlisted.data ? [{ id: unlisted.data.id, text: unlisted.data.data.title }] : []),
    ...(jobs ?? []),
  ];

  return (
    <Field
      label={t`Job`}
      error={(active.error ?? unlisted.error)?.message}
      hint={unlisted.data?.isActive === false && t`Candidates will see this job once it is active.`}
    >
      <Combobox options={options} value={value ?? noJob} onChange={(id) => onChange(id || null)} />
    </Field>
  );
}
