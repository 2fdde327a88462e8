import { Badge, Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Page, useCan } from '../../../shared';
import { useCountWords } from '../bulk/use-count-words';
import { FilterBar } from '../filters/filter-bar';
import { useFilters } from '../filters/use-filters';
import { AddResumesMenu, ExportButton } from '../list-actions';
import { listRefreshMs, useResumeList } from '../paging/use-resume-list';
import { KeyboardHelp } from '../rows/keyboard-help';
import { ResumeResults } from '../rows/resume-results';

export function ResumesPage(): ReactElement {
  const { t } = useLingui();
  const countWords = useCountWords();
  const filters = useFilters();
  const { filter, sort } = filters;
  const list = useResumeList(filter, sort, listRefreshMs);
  const found = list.query.data;

  return (
    <Page
      layout="full"
      title={t`Resumes`}
      meta={found && <Badge role="status">{countWords(found.total, found.totalIsCapped)}</Badge>}
      actions={
        <>
          <ExportButton filter={filter} />
          <AddResumesMenu jobId={filter.jobId} />
        </>
      }
    >
      <FilterBar filters={filters}>
        <KeyboardHelp />
      </FilterBar>
      <ResumeResults
        label={t`Resumes`}
        columns={['candidate', 'job', 'step', 'tags', 'score', 'assignee', 'source', 'received']}
        list={list}
        filter={filter}
        filters={filters}
        empty={<NoResumes />}
      />
    </Page>
  );
}

function NoResumes(): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState
      title={t`No resume has arrived yet`}
      description={
        useCan('jobs.all')
          ? t`Resumes appear here as soon as candidates apply to an active job.`
          : t`Only the resumes of jobs whose team you are on appear here.`
      }
      action={
        useCan('jobs.view') && (
          <Button asChild>
            <Link to="/jobs">{t`Jobs`}</Link>
          </Button>
        )
      }
    />
  );
}
