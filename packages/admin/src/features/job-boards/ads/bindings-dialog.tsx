import {
  Button,
  Checkbox,
  Dialog,
  EmptyState,
  Grid,
  Inline,
  SearchInput,
  Select,
  Stack,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Megaphone, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { Loaded, useCan } from '../../../shared';
import { type CompanyBoard, useCompanyBoards } from '../use-company-boards';
import { NewAdDialog } from './ad-dialog';
import { BindingList } from './binding-list';
import type { BindingFilter } from './use-job-bindings';

const defaultFilter: BindingFilter = {
  jobBoardSelectId: null,
  searchQuery: '',
  excludeExpired: true,
  excludeConected: true,
};

function NoAccounts(): ReactElement {
  const { t } = useLingui();
  const canSetUp = useCan('integration.manage');
  return (
    <EmptyState
      icon={<Megaphone />}
      title={t`The company has no job board account yet`}
      description={
        canSetUp
          ? t`Add one, and the applications to its ads can come straight into your jobs.`
          : t`Ask a colleague who manages the settings to add one.`
      }
      action={
        canSetUp && (
          <Button asChild variant="primary">
            <Link to="/setting/job-boards">{t`Add an account`}</Link>
          </Button>
        )
      }
    />
  );
}

function Bindings({ jobId, boards }: { jobId: number; boards: CompanyBoard[] }): ReactElement {
  const { t } = useLingui();
  const [filter, setFilter] = useState(defaultFilter);
  const [isAdding, setAdding] = useState(false);
  const change = (part: Partial<BindingFilter>): void => setFilter((old) => ({ ...old, ...part }));
  return (
    <Stack gap={3} css={{ minHeight: 'min(420px, 60dvh)' }}>
      <Grid gap={2} css={{ '@sm': { gridTemplateColumns: '3fr 2fr' } }}>
        <SearchInput
          aria-label={t`Search by ad title or code`}
          placeholder={t`Search by ad title or code`}
          value={filter.searchQuery}
          onChange={(searchQuery) => change({ searchQuery })}
        />
        <Select
          clearable
          aria-label={t`Outside job board`}
          placeholder={t`All job boards`}
          options={boards.map(({ id, name, username }) => ({
            id,
            text: name,
            description: username,
          }))}
          value={filter.jobBoardSelectId}
          onChange={(jobBoardSelectId) => change({ jobBoardSelectId })}
        />
      </Grid>
      <Inline justify="between">
        <Inline gap={4} css={{ rowGap: '$1' }}>
          <Checkbox
            label={t`Hide expired ads`}
            value={filter.excludeExpired}
            onChange={(excludeExpired) => change({ excludeExpired })}
          />
          <Checkbox
            label={t`Hide ads connected to this job`}
            value={filter.excludeConected}
            onChange={(excludeConected) => change({ excludeConected })}
          />
        </Inline>
        <Button size="sm" icon={<Plus />} onClick={() => setAdding(true)}>{t`Add an ad`}</Button>
      </Inline>
      <BindingList
        key={JSON.stringify(filter)}
        jobId={jobId}
        filter={filter}
        onShowAll={() => change({ excludeExpired: false, excludeConected: false })}
      />
      {isAdding && (
        <NewAdDialog
          boards={boards}
          boardId={filter.jobBoardSelectId}
          onClose={() => setAdding(false)}
        />
      )}
    </Stack>
  );
}

interface JobBindingsDialogProps {
  job: { id: number; title: string };
  onClose: () => void;
}

export function JobBindingsDialog({ job, onClose }: JobBindingsDialogProps): ReactElement {
  const { t } = useLingui();
  const query = useCompanyBoards();
  return (
    <Dialog
      open
      size="lg"
      title={t`Connect to job board ads`}
      description={<bdi>{job.title}</bdi>}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ jobBoards }) =>
          jobBoards.length > 0 ? <Bindings jobId={job.id} boards={jobBoards} /> : <NoAccounts />
        }
      </Loaded>
    </Dialog>
  );
}
