import { Badge, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { UserRoundCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page, useProfile } from '../../shared';
import {
  FilterBar,
  listRefreshMs,
  ResumeResults,
  useCountWords,
  useFilters,
  useResumeList,
} from '../resume-list';

export function AssignedPage(): ReactElement {
  const { t } = useLingui();
  const countWords = useCountWords();
  const filters = useFilters({
    omit: ['assigneeIds', 'isUnassigned', 'isArchived'],
    defaultSort: 'oldest',
  });
  const filter = { ...filters.filter, assigneeIds: [useProfile().user.userId], isArchived: false };
  const list = useResumeList(filter, filters.sort, listRefreshMs);
  const found = list.query.data;
  const title = t`Resumes assigned to me`;

  return (
    <Page
      layout="full"
      title={title}
      meta={found && <Badge role="status">{countWords(found.total, found.totalIsCapped)}</Badge>}
    >
      <FilterBar filters={filters} />
      <ResumeResults
        label={title}
        columns={['candidate', 'job', 'step', 'tags', 'score', 'received']}
        list={list}
        filter={filter}
        filters={filters}
        empty={
          <EmptyState
            icon={<UserRoundCheck />}
            title={t`Nothing is waiting for your review`}
            description={t`When a colleague assigns you a resume, it appears here.`}
          />
        }
      />
    </Page>
  );
}
