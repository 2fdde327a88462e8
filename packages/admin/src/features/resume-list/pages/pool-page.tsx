import { getPool } from '@jazb/core/contract/pool';
import { Badge, Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded, Page, useCan, useOperation } from '../../../shared';
import { useCountWords } from '../bulk/use-count-words';
import { targetOf } from '../bulk/use-selection';
import { FilterBar } from '../filters/filter-bar';
import { useFilters } from '../filters/use-filters';
import { AddResumesMenu, ExportButton } from '../list-actions';
import { listRefreshMs, useResumeList } from '../paging/use-resume-list';
import { ResumeResults } from '../rows/resume-results';
import { GeneralApplications } from './general-applications';

export function PoolPage(): ReactElement {
  const { t } = useLingui();
  const countWords = useCountWords();
  const pool = useOperation(getPool, {});
  const canOpen = useCan('integration.manage');
  const jobId = pool.data?.jobId;
  const filters = useFilters({
    omit: ['jobId', 'departmentId', 'withoutPool', 'stepId', 'stepKinds', 'isArchived'],
  });
  const filter = { ...filters.filter, jobId };
  const list = useResumeList(jobId ? filter : null, filters.sort, listRefreshMs);
  const found = list.query.data;

  const empty = (
    <EmptyState
      icon={<Sparkles />}
      title={t`The talent pool is empty`}
      description={t`Keep promising people here for a later job: select their resumes in any list, and choose “Add to the talent pool”.`}
    />
  );

  return (
    <Page
      layout="full"
      title={t`Talent pool`}
      meta={found && <Badge role="status">{countWords(found.total)}</Badge>}
      actions={
        jobId && (
          <>
            <ExportButton filter={filter} />
            <AddResumesMenu jobId={jobId} />
          </>
        )
      }
    >
      <Loaded query={pool}>
        {() => (
          <>
            <FilterBar filters={filters} jobId={jobId}>
              {canOpen && <GeneralApplications query={pool} />}
            </FilterBar>
            <ResumeResults
              isPool
              label={t`Talent pool`}
              columns={['candidate', 'tags', 'score', 'assignee', 'source', 'received']}
              list={list}
              filter={filter}
              filters={filters}
              empty={empty}
              action={{
                width: 200,
                render: (resume, bulk) =>
                  bulk.allows('addToJob') && (
                    <Button
                      size="sm"
                      icon={<BriefcaseBusiness />}
                      css={{ position: 'relative' }}
                      onClick={() => bulk.ask('addToJob', targetOf([resume]))}
                    >
                      {t`Add to a job`}
                    </Button>
                  ),
              }}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
