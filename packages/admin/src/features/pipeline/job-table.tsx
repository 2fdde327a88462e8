import type { Board } from '@jazb/core/contract/pipeline';
import { EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Archive, ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Filter, type Filters, ResumeResults, useResumeList } from '../resume-list';
import { MoveButton, type Moves } from '../resumes';
import { FirstResume } from './first-resume';

export interface JobViewProps {
  board: Board;
  filters: Filters;
  /** The filters with the job, and with the side of the archive that is shown. */
  filter: Filter;
  moves: Moves;
}

export function JobTable(props: JobViewProps): ReactElement {
  const { t } = useLingui();
  const { board, filter, filters } = props;
  return (
    <ResumeResults
      {...props}
      label={t`Resumes`}
      columns={['candidate', 'step', 'tags', 'score', 'assignee', 'source', 'received']}
      list={useResumeList(filter, filters.sort)}
      empty={
        board.archive.total === 0 ? (
          <FirstResume job={board.job} />
        ) : (
          <EmptyState tone="neutral" icon={<Archive />} title={t`Every resume is in the archive`} />
        )
      }
    />
  );
}

export function ArchiveTable(props: JobViewProps): ReactElement {
  const { t } = useLingui();
  const { filter, filters, moves } = props;
  return (
    <ResumeResults
      {...props}
      label={t`Archive`}
      columns={['candidate', 'reasons', 'tags', 'lastStep', 'rejected']}
      list={useResumeList(filter, filters.sort)}
      empty={
        <EmptyState
          tone="neutral"
          icon={<Archive />}
          title={t`The archive is empty`}
          description={t`Rejected resumes are kept here with their reasons, and can return to the cycle.`}
        />
      }
      action={{
        width: 216,
        render: (resume) => (
          <MoveButton
            size="sm"
            icon={<ArchiveRestore />}
            css={{ position: 'relative' }}
            refusal={moves.refusalOf(resume)}
            // The second click of a double click would land on the next row's button.
            onClick={({ detail }) => detail < 2 && moves.move(resume, resume.lastStep)}
          >
            {t`Return to the cycle`}
          </MoveButton>
        ),
      }}
    />
  );
}
