import { listResumes } from '@jazb/core/contract/resumes';
import { CommandDialog } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { UserRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { fullName, useOperation, useSetSearchParams, useSettled } from '../../../shared';

/** Finds whom to interview, and opens their resume at the tab that offers both ways to arrange it. */
export function CandidateDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const setParams = useSetSearchParams();
  const [query, setQuery] = useState('');
  const q = useSettled(query.trim());
  const { data, error, isLoading } = useOperation(
    listResumes,
    { q, searchIn: 'name', isArchived: false, perPage: 10 },
    { keepPreviousData: true },
  );
  const isWaiting = isLoading || q !== query.trim();
  const options = (data?.data ?? [])
    .filter(({ job }) => !job.isPool)

    .map(({ id, firstName, lastName, job, lastStep }) => ({
      id: String(id),
      text: fullName({ firstName, lastName }),
      description: lastStep.name,
      group: job.title,
      icon: <UserRound />,
    }));
  return (
    <CommandDialog
      label={t`New interview`}
      placeholder={t`The name of the candidate to interview…`}
      query={query}
      onQueryChange={setQuery}
      options={options}
      loading={isWaiting}
      notice={error?.message ?? (options.length === 0 && !isWaiting && t`Nothing was found`)}
      onPick={({ id }) => {
        onClose();
        setParams({ resumeId: id, tab: 'interviews' }, { push: true });
      }}
      onClose={onClose}
    />
  );
}
