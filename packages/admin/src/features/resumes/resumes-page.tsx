import { listResumes } from '@jazb/core/contract/resumes';
import { Badge, Button, EmptyState, Inline, LoadMore, SearchInput, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useCan, useIdParam, usePagedOperation, useSearchParam } from '../../shared';
import { JobSelect } from '../../shared/catalogue';
import { NoMatches } from './no-matches';
import { ResumePanel } from './resume-panel';
import { ResumeTable } from './resume-table';

const filter = { flex: '1 1 220px', '@sm': { maxWidth: 320 } };

export function ResumesPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [q, setQ] = useSearchParam('q');
  const [jobId, setJobId] = useIdParam('jobId');
  const [resumeId] = useIdParam('resumeId');
  const { query, paging } = usePagedOperation(
    listResumes,
    { q, jobId },
    { keepPreviousData: true },
  );

  return (
    <Page title={t`Resumes`} meta={query.data && <Badge>{format.number(query.data.total)}</Badge>}>
      <Inline>
        <SearchInput value={q} onChange={setQ} placeholder={t`Search the resumes`} css={filter} />
        <JobSelect
          clearable
          aria-label={t`Job`}
          placeholder={t`All jobs`}
          value={jobId}
          onChange={setJobId}
          css={filter}
        />
      </Inline>
      <Loaded query={query}>
        {({ data }) =>
          data.length > 0 ? (
            <div>
              <ResumeTable resumes={data} />
              <LoadMore {...paging} />
            </div>
          ) : q ? (
            <NoMatches />
          ) : (
            <NoResumes />
          )
        }
      </Loaded>
      {resumeId && (
        <ResumePanel resumeId={resumeId} rows={query.data?.data ?? []} paging={paging} />
      )}
    </Page>
  );
}

function NoResumes(): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState
      title={t`No resume has arrived yet`}
      description={t`Resumes appear here as soon as candidates apply to an active job.`}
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
