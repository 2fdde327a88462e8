import { listDepartments } from '@jazb/core/contract/departments';
import { listJobs } from '@jazb/core/contract/jobs';
import {
  Badge,
  Combobox,
  Inline,
  SearchInput,
  SegmentedControl,
  Stack,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LoadedPages, Page, useIdParam, usePagedOperation, useSearchParam } from '../../../shared';
import { optionOf, useChoices } from '../../../shared/catalogue';
import { JobCard } from './job-card';
import { NewJobButton, NoJobs, NoMatchingJobs } from './no-jobs';
import { useJobStatus } from './use-job-status';

const filter = { flex: '1 1 220px', '@sm': { maxWidth: 320 } };

export function JobsPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [q, setQ] = useSearchParam('q');
  const [statusParam, setStatus] = useSearchParam('status');
  const [departmentId, setDepartmentId] = useIdParam('departmentId');
  const departments = useChoices(listDepartments).choices.map(optionOf);
  const status = statusParam === 'active' || statusParam === 'inactive' ? statusParam : 'all';
  const isActive = status === 'all' ? null : status === 'active';
  const pages = usePagedOperation(
    listJobs,
    { q, isActive, departmentId },
    { keepPreviousData: true },
  );
  const setJobStatus = useJobStatus(pages.query);
  const isFiltered = Boolean(q || departmentId || status !== 'all');

  if (!isFiltered && !pages.query.isLoading && pages.query.data?.total === 0) {
    return (
      <Page title={t`Jobs`}>
        <NoJobs />
      </Page>
    );
  }

  return (
    <Page
      title={t`Jobs`}
      meta={pages.query.data && <Badge>{format.number(pages.query.data.total)}</Badge>}
      actions={<NewJobButton />}
    >
      <Inline>
        <SearchInput value={q} onChange={setQ} placeholder={t`Search the jobs`} css={filter} />
        <SegmentedControl
          aria-label={t`Status`}
          options={[
            { id: 'all', text: t`All` },
            { id: 'active', text: t`Active` },
            { id: 'inactive', text: t`Inactive` },
          ]}
          value={status}
          onChange={(next) => setStatus(next === 'all' ? null : next)}
        />
        {departments.length > 0 && (
          <Combobox
            clearable
            aria-label={t`Department`}
            placeholder={t`All departments`}
            options={departments}
            value={departmentId}
            onChange={setDepartmentId}
            css={{ flex: '1 1 120px', '@sm': { maxWidth: 220 } }}
          />
        )}
      </Inline>
      <LoadedPages pages={pages} empty={<NoMatchingJobs />}>
        {(rows) => (
          <Stack as="ul" gap={2} aria-label={t`Jobs`}>
            {rows.map((job) => (
              <JobCard key={job.id} job={job} onStatus={setJobStatus} />
            ))}
          </Stack>
        )}
      </LoadedPages>
    </Page>
  );
}
